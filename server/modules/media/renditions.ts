import { rm, stat } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { AudioError } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import type { FileRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { openTempDir, removeInBackground } from '../../files/tempFiles.ts';
import { durationOf } from './queries.ts';
import { verifiedCopy } from './verifiedFiles.ts';

/** A browser asks for one file in many ranges, so a rendition is kept this long after its last request. */
const KEEP_MS = 120_000;
const KEEP_BYTES = 500 * 2 ** 20;

async function render(ctx: Context, { sha256, submission_id }: FileRow) {
  const temp = await openTempDir(ctx.tempRoot);
  try {
    const copy = await verifiedCopy(ctx, temp, sha256);
    if (typeof copy === 'string') throw Refusal.notFound(`The stored file is ${copy}.`);
    const path = temp.newPath();
    await ctx.audio.toRendition(copy.path, path, await durationOf(ctx.db, submission_id));
    await rm(copy.path);
    return { temp, path, size: (await stat(path)).size };
  } catch (error) {
    await temp.remove();
    throw error instanceof AudioError
      ? Refusal.conflict(`The recording cannot be converted: ${error.message}.`)
      : error;
  }
}

type Rendition = Awaited<ReturnType<typeof render>>;

/**
 * Makes WAV renditions for browsers that cannot play a stored file. They are temporary files, so the storage and backups
 * do not grow. Every server decodes the same bytes, so ranges may come from different servers.
 */
export function renditionCache(ctx: Context) {
  const cache = new LRUCache<string, Rendition>({
    maxSize: KEEP_BYTES,
    sizeCalculation: ({ size }) => size,
    ttl: KEEP_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: ({ temp }) => removeInBackground(temp, ctx.log),
  });
  // A browser's requests for several ranges come at once, and share one decoding.
  const inProgress = new Map<string, Promise<Rendition>>();
  return async (file: FileRow) => {
    const { sha256 } = file;
    const cached = cache.get(sha256);
    if (cached) return cached;
    const rendering = inProgress.get(sha256) ?? render(ctx, file);
    inProgress.set(sha256, rendering);
    const rendition = await rendering.finally(() => inProgress.delete(sha256));
    cache.set(sha256, rendition);
    return rendition;
  };
}
