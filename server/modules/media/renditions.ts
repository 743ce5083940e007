import { open, rm, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type { ByteRange } from '../../adapters/storage/storage.ts';
import { AudioError } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import { describeError, Refusal } from '../../errors.ts';
import { openTempDir, type TempDir } from '../../files/tempFiles.ts';
import { verifiedCopy } from './verifiedFiles.ts';

/** A browser asks for one file in many ranges, so a rendition is kept this long after its last request. */
const KEEP_MS = 120_000;
const KEEP_BYTES = 500 * 2 ** 20;

interface Rendition {
  size: number;
  read(range?: ByteRange): Promise<Readable>;
}

interface Cached {
  made: Promise<{ temp: TempDir; path: string; size: number }>;
  size: number;
  /** How many requests are using it. */
  users: number;
  expiry?: NodeJS.Timeout;
}

async function render(ctx: Context, sha256: string, seconds: number) {
  const temp = await openTempDir(ctx.tempRoot);
  try {
    const copy = await verifiedCopy(ctx, temp, sha256);
    if (typeof copy === 'string') throw new Refusal('missing', `The stored file is ${copy}.`);
    const path = temp.newPath();
    await ctx.audio.toRendition(copy.path, path, seconds);
    await rm(copy.path);
    return { temp, path, size: (await stat(path)).size };
  } catch (error) {
    await temp.remove();
    throw error instanceof AudioError
      ? new Refusal('conflict', `The recording cannot be converted: ${error.message}.`)
      : error;
  }
}

/**
 * WAV renditions for browsers that cannot play an original. They are temporary files, so the storage and
 * backups do not grow. Every server decodes the same bytes, so ranges may come from different servers.
 */
export function renditionCache(ctx: Context) {
  // The one that was used longest ago comes first.
  const cache = new Map<string, Cached>();

  function evict(sha256: string, entry: Cached) {
    if (entry.users) return;
    clearTimeout(entry.expiry);
    cache.delete(sha256);
    entry.made
      // A rendition that failed has left nothing to remove.
      .then(
        ({ temp }) => temp.remove(),
        () => undefined,
      )
      .catch((error: unknown) =>
        ctx.log.warn(describeError(error), 'could not remove a temporary rendition'),
      );
  }

  function makeRoom() {
    let bytes = [...cache.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [sha256, entry] of cache) {
      if (bytes <= KEEP_BYTES) return;
      if (!entry.users) bytes -= entry.size;
      evict(sha256, entry);
    }
  }

  /** The rendition stays until `use` has ended. */
  return async <T>(sha256: string, seconds: number, use: (rendition: Rendition) => Promise<T>) => {
    const entry = cache.get(sha256) ?? { made: render(ctx, sha256, seconds), size: 0, users: 0 };
    cache.delete(sha256);
    cache.set(sha256, entry);
    entry.users++;
    try {
      const { path, size } = await entry.made;
      entry.size = size;
      makeRoom();
      return await use({ size, read: async (range) => (await open(path)).createReadStream(range) });
    } finally {
      entry.users--;
      clearTimeout(entry.expiry);
      if (entry.size) entry.expiry = setTimeout(() => evict(sha256, entry), KEEP_MS).unref();
      else evict(sha256, entry);
    }
  };
}
