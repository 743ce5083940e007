import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import type { Context, Progress } from '../../../context.ts';
import { messageOf, Refusal } from '../../../errors.ts';
import { fetchModel } from './download.ts';
import { installedAt, readModel, saveModel } from './file.ts';

const readModelFile = (path: string) =>
  readModel(createReadStream(path)).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    throw Refusal.invalid(`${basename(path)}: cannot be read (${messageOf(error)}).`);
  });

/** Installs the model from a file, or else from its address. It fetches nothing when the model is installed already. */
export async function installModel(ctx: Context, { path }: { path?: string }, progress: Progress) {
  const wasInstalled = (await installedAt(ctx.db)) !== null;
  if (path) await saveModel(ctx, null, await readModelFile(path));
  else if (!wasInstalled) await saveModel(ctx, null, await fetchModel(ctx, progress));
  return { wasInstalled };
}
