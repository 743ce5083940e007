import { randomUUID } from 'node:crypto';
import { access, copyFile, link, mkdir, open, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hasCode } from '../../errors.ts';
import { clearLeftovers } from '../../leftovers.ts';
import type { Storage } from './storage.ts';

/** A younger draft may be another server's. */
const DRAFT_MS = 86_400_000;

async function sync(path: string, mode: 'r' | 'r+') {
  const handle = await open(path, mode);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

// Windows cannot open a folder, and journals renames by itself.
const syncFolder = (path: string) => (process.platform === 'win32' ? undefined : sync(path, 'r'));

const orWhenMissing =
  <T>(fallback: T) =>
  (error: unknown) => {
    if (hasCode(error, 'ENOENT')) return fallback;
    throw error;
  };

export async function diskStorage(root: string): Promise<Storage> {
  const drafts = join(root, 'drafts');
  await clearLeftovers(drafts, DRAFT_MS);
  const pathOf = (sha256: string) => join(root, sha256.slice(0, 2), sha256);
  return {
    async put(sha256, source) {
      const path = pathOf(sha256);
      const draft = join(drafts, randomUUID());
      if (await mkdir(dirname(path), { recursive: true })) await syncFolder(root);
      try {
        await link(source, draft).catch(() => copyFile(source, draft));
        await sync(draft, 'r+');
        await rename(draft, path);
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
