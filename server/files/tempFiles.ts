import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Logger } from 'pino';
import { describeError } from '../errors.ts';

/** A file in a `TempDir`, with the hash and size of its content. */
export interface TempFile {
  path: string;
  sha256: string;
  size: number;
}

/** A private temporary folder for one piece of work, such as an upload or an export. */
export interface TempDir {
  newPath(): string;
  /** Writes a stream to a new file, hashing it on the way. */
  save(source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<TempFile>;
  remove(): Promise<void>;
}

export async function hashStream(source: AsyncIterable<Uint8Array>) {
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of source) {
    hash.update(chunk);
    size += chunk.length;
  }
  return { sha256: hash.digest('hex'), size };
}

const RESERVE_BYTES = 64 * 2 ** 20;

/** Files are refused a little before the disk is full, so that the embedded database on it can still commit. */
async function requireFreeSpace(folder: string) {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < RESERVE_BYTES)
    throw Object.assign(new Error('No room on the disk'), { code: 'ENOSPC' });
}

export async function openTempDir(root: string): Promise<TempDir> {
  const folder = join(root, randomUUID());
  await mkdir(folder, { recursive: true });
  const newPath = () => join(folder, randomUUID());
  return {
    newPath,
    async save(source) {
      const path = newPath();
      const hash = createHash('sha256');
      let [size, checkAt] = [0, 0];
      async function* hashed() {
        for await (const chunk of source) {
          if (size >= checkAt) {
            await requireFreeSpace(folder);
            checkAt += RESERVE_BYTES / 8;
          }
          hash.update(chunk);
          size += chunk.length;
          yield chunk;
        }
      }
      await pipeline(hashed, createWriteStream(path));
      return { path, sha256: hash.digest('hex'), size };
    },
    remove: () => rm(folder, { recursive: true, force: true }),
  };
}

export async function withTempDir<T>(root: string, work: (temp: TempDir) => Promise<T>): Promise<T> {
  const temp = await openTempDir(root);
  try {
    return await work(temp);
  } finally {
    await temp.remove();
  }
}

/** Removes a temporary folder where nothing can wait for that. A failure is only logged. */
export function removeInBackground(temp: TempDir, log: Logger) {
  temp.remove().catch((error: unknown) => log.warn(describeError(error), 'could not remove temporary files'));
}
