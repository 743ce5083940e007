import { eq } from 'drizzle-orm';
import type { DatasetExport } from '#contract/api';
import { apiBase } from '#contract/constants';
import type { Actor, Context, Watcher } from '../../../context.ts';
import { only } from '../../../db/db.ts';
import { datasetExports } from '../../../db/schema/index.ts';
import { found, Refusal } from '../../../errors.ts';
import { asRefusal, describeFault } from '../../../faults.ts';
import { openScratch, withScratch } from '../../../files/tempFiles.ts';
import { saveFile, saveFolder } from '../../../files/zip/save.ts';
import { zipOf } from '../../../files/zip/write.ts';
import { signedQuery } from '../../../http/signing.ts';
import { findUser } from '../../users/index.ts';
import { datasetEntries, type DatasetOrder } from './entries.ts';
import { selectionOf } from './queries.ts';

const BEAT_MS = 1000;
const SILENT_MS = 60_000;

/** Into a ZIP or a folder. Answers with how many recordings it holds. */
export const saveDataset = (ctx: Context, out: string, order: DatasetOrder, watcher: Watcher) =>
  withScratch(ctx, async (scratch) => {
    let count = 0;
    const counting = {
      signal: watcher.signal,
      progress: (done: number, total: number) => watcher.progress((count = done), total),
    };
    const entries = datasetEntries(ctx, scratch, order, counting);
    await (/\.zip$/i.test(out)
      ? saveFile(out, zipOf(entries, scratch, ctx.now()))
      : saveFolder(out, entries));
    return count;
  });

/** The browser downloads the URL itself, so it never holds the file. Progress is in the database, for any server to read. */
export async function prepareDownload(
  ctx: Context,
  { actor, choice, zone }: DatasetOrder & { actor: Actor },
  origin: string,
) {
  const { total } = await selectionOf(ctx, choice, zone);
  const values = { admin_id: actor.id, choice, zone, total, updated_at: ctx.now().toISOString() };
  const row = only(await ctx.db.insert(datasetExports).values(values).returning());
  return {
    ...row,
    url: `${origin}${apiBase}/dataset_exports/${row.id}/download?${signedQuery(ctx, `dataset/${row.id}`)}`,
  };
}

async function findExport(ctx: Context, id: string) {
  return found((await ctx.db.select().from(datasetExports).where(eq(datasetExports.id, id)))[0], 'Export');
}

export async function readExport(ctx: Context, id: string): Promise<DatasetExport> {
  const row = await findExport(ctx, id);
  const abandoned = row.state === 'running' && ctx.now().getTime() - Date.parse(row.updated_at) > SILENT_MS;
  return abandoned ? { ...row, state: 'failed', error: 'The server stopped during the export.' } : row;
}

export async function* streamDownload(ctx: Context, id: string, signal: AbortSignal) {
  const { admin_id, choice, zone, total } = await findExport(ctx, id);
  const actor = await findUser(ctx.db, admin_id);
  if (actor?.role !== 'admin' || actor.deleted_at) throw new Refusal('forbidden', 'This link is not valid.');

  const progress = { done: 0, total };
  let saved = Promise.resolve();
  const save = (state: DatasetExport['state'], error: string | null = null) =>
    (saved = saved
      .then(() =>
        ctx.db
          .update(datasetExports)
          .set({ ...progress, state, error, updated_at: ctx.now().toISOString() })
          .where(eq(datasetExports.id, id)),
      )
      .then(
        () => undefined,
        (fault: unknown) => ctx.log.warn(describeFault(fault), 'could not save the progress of an export'),
      ));
  const watcher: Watcher = {
    signal,
    progress: (done, all) => Object.assign(progress, { done, total: all }),
  };

  const scratch = await openScratch(ctx);
  await save('running');
  // eslint-disable-next-line @typescript-eslint/no-floating-promises -- `save` logs its own failure, and never rejects.
  const beat = setInterval(() => void save('running'), BEAT_MS);
  let error: string | null = 'The download was cancelled.';
  try {
    yield* zipOf(datasetEntries(ctx, scratch, { actor, choice, zone }, watcher), scratch, ctx.now());
    error = null;
  } catch (fault) {
    if (!signal.aborted) error = asRefusal(fault)?.message ?? 'The export failed on the server.';
    throw fault;
  } finally {
    clearInterval(beat);
    await save(error ? 'failed' : 'done', error);
    await scratch.remove();
  }
}
