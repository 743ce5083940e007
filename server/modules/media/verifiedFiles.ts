import { createHash } from 'node:crypto';
import { addAbortSignal } from 'node:stream';
import { AudioError } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import type { Copy, Scratch } from '../../files/tempFiles.ts';
import type { Entry } from '../../files/zip/write.ts';

const IN_MEMORY_BYTES = 4 * 2 ** 20;

type Damage = 'missing' | 'changed';

/** A stored file as a checked copy on disk, or what is wrong with it. */
export async function verifiedCopy(ctx: Context, scratch: Scratch, sha256: string, signal?: AbortSignal) {
  const content = await ctx.storage.read(sha256);
  if (!content) return 'missing';
  const copy = await scratch.save(signal ? addAbortSignal(signal, content) : content);
  return copy.sha256 === sha256 ? copy : 'changed';
}

/** The same, but a small file stays in memory. */
export async function verifiedContent(
  ctx: Context,
  scratch: Scratch,
  { sha256, size }: { sha256: string; size: number },
  signal?: AbortSignal,
): Promise<Entry['content'] | Damage> {
  if (size > IN_MEMORY_BYTES) return verifiedCopy(ctx, scratch, sha256, signal);
  const content = await ctx.storage.readAll(sha256);
  if (!content) return 'missing';
  return createHash('sha256').update(content).digest('hex') === sha256 ? content : 'changed';
}

/** A checked copy decoded into a new WAV file, or why it cannot be. */
export async function decodedCopy(
  ctx: Context,
  scratch: Scratch,
  copy: Copy,
  options: { bits16?: boolean; signal: AbortSignal },
) {
  const path = scratch.newPath();
  try {
    await ctx.audio.toWav(copy.path, path, options);
  } catch (error) {
    if (error instanceof AudioError) return `not decodable (${error.message})`;
    throw error;
  }
  return { path };
}
