import type { Context } from '../../../context.ts';
import { keyedHash } from '../../../http/signing.ts';
import { flagsOf } from '../../submissions/index.ts';
import type { Clip } from './queries.ts';

export function licenseOf({ free }: Clip) {
  const [, value] =
    Object.entries(free.submission_metadata).find(([key]) => /^licen[cs]e$/i.test(key.trim())) ?? [];
  return typeof value === 'string' ? value.trim() : '';
}

// A loader takes each column's type from its first rows, so a float is always written as one and text is never null.
const float = (value: number | null) =>
  value === null ? 'null' : Number.isInteger(value) ? value.toFixed(1) : String(value);
const text = (value: string) => JSON.stringify(value.replace(/\p{Cs}/gu, '\ufffd'));

/** Writes a line of metadata.jsonl. No key may end in `_file_name`, or the loader would read it as audio too. */
export function metadataLine(
  ctx: Context,
  clip: Clip,
  file: { name: string; sha256: string },
  withFree: boolean,
) {
  const fields = {
    file_name: text(file.name),
    id: text(clip.id),
    label: text(clip.label),
    sha256: text(file.sha256),
    original_sha256: text(clip.sha256 ?? ''),
    duration_s: float(clip.duration_s),
    sample_rate: clip.sample_rate,
    channels: clip.channels,
    peak_dbfs: float(clip.peak_dbfs),
    rms_dbfs: float(clip.rms_dbfs),
    loudness_lufs: float(clip.loudness_lufs),
    flags: text(flagsOf(clip.flags).join(' ')),
    method: text(clip.method),
    license: text(licenseOf(clip)),
    contributor: text(
      clip.contributor_id ? `c-${keyedHash(ctx, `pseudonym/${clip.contributor_id}`).slice(0, 16)}` : '',
    ),
    ...(withFree && { free_metadata: text(JSON.stringify(clip.free)) }),
  };
  return `{${Object.entries(fields)
    .map(([key, value]) => `"${key}":${value}`)
    .join()}}\n`;
}
