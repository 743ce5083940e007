import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Stretch } from '#contract/regions';
import type { Context } from '../../context.ts';
import { hashStream, type TempDir } from '../../files/tempFiles.ts';
import type { ZipEntry } from '../../files/zip/write.ts';
import { decodedCopy, verifiedContent, verifiedCopy } from '../media/index.ts';

/** A recording's original, as the `files` table describes it. */
export interface StoredAudio {
  sha256: string | null;
  size: number;
  ext: string;
}

export interface DatasetFormat {
  /** Decode to 16-bit WAV with no tags. A recording with a muted stretch is decoded in any case. */
  wav: boolean;
  /** The WAV file's sample rate, where it should not be the recording's own. */
  rate?: number | null;
  mono?: boolean;
  mutes: Stretch[];
}

export interface DatasetAudio {
  /** The bytes, or a temporary file that the caller removes once it has been sent. */
  content: ZipEntry['content'];
  sha256: string;
  ext: string;
}

/**
 * Makes a recording's file for a data set, with the same bytes each time. In place of a damaged original it
 * returns what is wrong with it, such as "missing".
 */
export async function datasetAudio(
  ctx: Context,
  temp: TempDir,
  { sha256, size, ext }: StoredAudio,
  { wav, rate, mono, mutes }: DatasetFormat,
  signal: AbortSignal,
): Promise<DatasetAudio | string> {
  if (!sha256) return 'missing';
  if (!wav && !mutes.length) {
    const content = await verifiedContent(ctx, temp, { sha256, size }, signal);
    return typeof content === 'string' ? content : { content, sha256, ext };
  }
  const copy = await verifiedCopy(ctx, temp, sha256, signal);
  if (typeof copy === 'string') return copy;
  const options = { bits16: true, rate: rate ?? undefined, mono, mutes, signal };
  const content = await decodedCopy(ctx, temp, copy, options);
  await rm(copy.path);
  if (typeof content === 'string') return content;
  return { content, sha256: (await hashStream(createReadStream(content.path))).sha256, ext: 'wav' };
}

/** Removes the audio's temporary file, if it has one. */
export async function discardAudio({ content }: DatasetAudio) {
  if (!Buffer.isBuffer(content)) await rm(content.path);
}
