import { createHash } from 'node:crypto';
import { addAbortSignal } from 'node:stream';
import { AudioError, type WavOptions } from '../../audio/index.ts';
import type { Context } from '../../context.ts';
import type { TempDir, TempFile } from '../../files/tempFiles.ts';
import type { ZipEntry } from '../../files/zip/write.ts';

const IN_MEMORY_BYTES = 4 * 2 ** 20;

type Damage = 'missing' | 'changed';

/** Copies a stored file to disk and checks its hash. In place of a damaged file, it returns what is wrong. */
export async function verifiedCopy(ctx: Context, temp: TempDir, sha256: string, signal?: AbortSignal) {
  const content = await ctx.storage.read(sha256);
  if (!content) return 'missing';
  const copy = await temp.save(signal ? addAbortSignal(signal, content) : content);
  return copy.sha256 === sha256 ? copy : 'changed';
}

/** Works like `verifiedCopy`, but keeps a small file in memory. */
export async function verifiedContent(
  ctx: Context,
  temp: TempDir,
  { sha256, size }: { sha256: string; size: number },
  signal?: AbortSignal,
): Promise<ZipEntry['content'] | Damage> {
  if (size > IN_MEMORY_BYTES) return verifiedCopy(ctx, temp, sha256, signal);
  const content = await ctx.storage.readAll(sha256);
  if (!content) return 'missing';
  return createHash('sha256').update(content).digest('hex') === sha256 ? content : 'changed';
}

/** Decodes a file into a new WAV file. Where that fails, it returns the cause as text. */
export async function decodedCopy(
  ctx: Context,
  temp: TempDir,
  copy: TempFile,
  options: WavOptions & { signal: AbortSignal },
) {
  const path = temp.newPath();
  try {
    await ctx.audio.toWav(copy.path, path, options);
  } catch (error) {
    if (error instanceof AudioError) return `not decodable (${error.message})`;
    throw error;
  }
  return { path };
}
