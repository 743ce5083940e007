import { statSync } from 'node:fs';
import { parse } from 'node:path';
import { attempt } from 'es-toolkit';
import { readChunkSync } from 'read-chunk';
import { openBytes } from '../files/archive.ts';
import { archivedContents, filesInZip } from './archivedFolder.ts';
import { Folder } from './folder.ts';
import type { PlanContext } from './plan.ts';
import { contentsOnDisk } from './walk.ts';

function isZip(path: string) {
  const [, found] = attempt(() => statSync(path));
  if (found && !found.isFile()) return false;
  const [, start] = attempt(() => Buffer.from(readChunkSync(path, { length: 2 })).toString());
  return start === 'PK' || /\.zip$/i.test(path);
}

/** Opens a folder or a ZIP on this machine for as long as `work` runs. */
export async function withFolder<T>(
  path: string,
  context: PlanContext,
  work: (folder: Folder) => Promise<T>,
) {
  if (!isZip(path)) return work(new Folder(contentsOnDisk(path, context.notes)));
  const bytes = await openBytes(path);
  try {
    const files = await filesInZip(bytes, context);
    return await work(new Folder(await archivedContents(files, parse(path).name)));
  } finally {
    await bytes.close();
  }
}
