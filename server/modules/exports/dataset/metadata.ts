import type { DatasetChoice } from '#contract/api';
import type { Context } from '../../../context.ts';
import { jsonFloat, jsonLine, jsonText, levelColumns, licenseOf, pseudonymOf } from '../../datasets/index.ts';
import { flagsOf } from '../../submissions/index.ts';
import type { Clip } from './queries.ts';

/** Writes a line of metadata.jsonl. */
export const metadataLine = (
  ctx: Context,
  clip: Clip,
  file: { name: string; sha256: string },
  choice: DatasetChoice,
) =>
  jsonLine({
    file_name: jsonText(file.name),
    id: jsonText(clip.id),
    label: jsonText(clip.label),
    sha256: jsonText(file.sha256),
    original_sha256: jsonText(clip.sha256),
    duration_s: jsonFloat(clip.duration_s),
    sample_rate: clip.sample_rate,
    channels: clip.channels,
    ...levelColumns(clip),
    flags: jsonText(flagsOf(clip.flags).join(' ')),
    method: jsonText(clip.method),
    license: jsonText(licenseOf(clip)),
    contributor: jsonText(pseudonymOf(ctx, clip.contributor_id)),
    ...(choice.source_names && {
      external_id: jsonText(clip.external_id),
      original_name: jsonText(clip.original_name),
    }),
    ...(choice.free_metadata && { free_metadata: jsonText(JSON.stringify(clip.free)) }),
  });
