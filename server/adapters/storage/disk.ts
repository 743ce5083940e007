import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { access, copyFile, link, mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasCode } from '../../errors.ts';
import { cannotSyncFolder } from '../../files/dataFolder.ts';
import { removeStaleTempFiles } from '../../files/staleTempFiles.ts';
import { hashStream } from '../../files/tempFiles.ts';
import type { Storage } from './storage.ts';

/** A draft that is younger than this may still be being written by another server. */
const DRAFT_MS = 86_400_000;

async function sync(path: string, mode: 'r' | 'r+') {
  const handle = await open(path, mode);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

const syncFolder = (path: string) =>
  sync(path, 'r').catch((error: unknown) => {
    if (!cannotSyncFolder(error)) throw error;
  });

/** Windows cannot rename over a file that is open. If that file is intact, it need not be replaced. */
const moveIntoPlace = (draft: string, path: string, sha256: string) =>
  rename(draft, path).catch(async (error: unknown) => {
    if (!hasCode(error, 'EPERM', 'EACCES', 'EBUSY')) throw error;
    const present = await hashStream(createReadStream(path)).catch(() => undefined);
    if (present?.sha256 !== sha256) throw error;
  });

const orWhenMissing =
  <T>(fallback: T) =>
  (error: unknown) => {
    if (hasCode(error, 'ENOENT')) return fallback;
    throw error;
  };

export async function diskStorage(root: string): Promise<Storage> {
  const drafts = join(root, 'drafts');
  await removeStaleTempFiles(drafts, DRAFT_MS);
  const pathOf = (sha256: string) => join(root, sha256.slice(0, 2), sha256);
  return {
    async put(sha256, source) {
      const path = pathOf(sha256);
      const draft = join(drafts, randomUUID());
      if (await mkdir(dirname(path), { recursive: true })) await syncFolder(root);
      try {
        await link(source, draft).catch(() => copyFile(source, draft));
        await sync(draft, 'r+');
        await moveIntoPlace(draft, path, sha256);
        await syncFolder(dirname(path));
      } finally {
        await rm(draft, { force: true });
      }
    },
    read: (sha256, range) =>
      open(pathOf(sha256)).then((file) => file.createReadStream(range), orWhenMissing(null)),
    readAll: (sha256) => readFile(pathOf(sha256)).catch(orWhenMissing(null)),
    has: (sha256) => access(pathOf(sha256)).then(() => true, orWhenMissing(false)),
    remove: (sha256) => rm(pathOf(sha256), { force: true }),
    check: () => access(root),
  };
}
