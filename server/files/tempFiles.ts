import { createHash, randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { appendFile, mkdir, rm, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Context } from '../context.ts';

export interface TempFile {
  path: string;
  sha256: string;
  size: number;
}

/** A private folder for one piece of work. */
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

/** Files stop before the disk is quite full, so that the embedded database beside them can still commit. */
async function requireFreeSpace(folder: string) {
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < RESERVE_BYTES)
    throw Object.assign(new Error('No room on the disk'), { code: 'ENOSPC' });
}

export async function openTempDir(ctx: Context): Promise<TempDir> {
  const folder = join(ctx.tempRoot, randomUUID());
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

export async function withTempDir<T>(ctx: Context, work: (temp: TempDir) => Promise<T>): Promise<T> {
  const temp = await openTempDir(ctx);
  try {
    return await work(temp);
  } finally {
    await temp.remove();
  }
}

const SPOOL_BYTES = 2 ** 18;

/** A file that is written a small piece at a time. */
export function spool(temp: TempDir) {
  const path = temp.newPath();
  let pieces: Buffer[] = [];
  let [size, written] = [0, 0];
  async function flush() {
    await appendFile(path, Buffer.concat(pieces));
    [pieces, written] = [[], size];
  }
  return {
    async add(piece: Buffer) {
      pieces.push(piece);
      size += piece.length;
      if (size - written >= SPOOL_BYTES) await flush();
    },
    close: () => flush().then(() => ({ path, size })),
  };
}
