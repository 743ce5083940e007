import { sumBy, uniq } from 'es-toolkit';
import { roundTime } from '#contract/regions';
import type { Context } from '../../../context.ts';
import type { Frozen } from '../../../db/schema/index.ts';
import {
  jsonFloat,
  jsonLine,
  jsonList,
  jsonObject,
  jsonText,
  levelColumns,
  pseudonymOf,
  type JsonValue,
} from '../../datasets/index.ts';
import { flagsOf } from '../../submissions/index.ts';
import type { ReadyRelease } from '../store.ts';
import type { MemberAudio } from './audio.ts';
import { audioName } from './layout.ts';
import type { Member } from './members.ts';

/** The loader gives these names a meaning of its own. */
const LOADER_NAMES = /^audio$|(^|_)file_names?$/;

/** Adds a column for each chosen key. A key that cannot be a column's name gets `_metadata` after it. */
function withChosenKeys(columns: Record<string, JsonValue>, keys: string[], values: string[]) {
  const all = new Map(Object.entries(columns));
  for (const [index, key] of keys.entries()) {
    let name = key;
    while (all.has(name) || LOADER_NAMES.test(name)) name += '_metadata';
    all.set(name, jsonText(values[index]));
  }
  return Object.fromEntries(all);
}

/** Writes a recording's line of metadata.jsonl. Neither list is ever empty, so each has a type on every side. */
export function metadataLine(
  ctx: Context,
  { choices: { rate, mono, source_names, metadata_keys = [] }, summary }: ReadyRelease,
  member: Member & { frozen: Frozen },
  audio: MemberAudio,
) {
  const { id, label, frozen } = member;
  const events = frozen.events.map((event) =>
    jsonObject({
      label: jsonText(event.label),
      start_s: jsonFloat(event.start_s),
      end_s: jsonFloat(event.end_s),
      proposed: event.proposed,
    }),
  );
  const columns = {
    file_name: jsonText(audioName(id, audio.ext)),
    id: jsonText(id),
    label: jsonText(label),
    labels: jsonList(uniq([label, ...frozen.events.map((event) => event.label)]).map(jsonText)),
    events: jsonList(events),
    muted_s: jsonFloat(roundTime(sumBy(audio.mutes, ({ start_s, end_s }) => end_s - start_s))),
    sha256: jsonText(audio.sha256),
    duration_s: jsonFloat(member.duration_s),
    sample_rate: rate ?? member.sample_rate,
    channels: mono ? 1 : member.channels,
    original_sha256: jsonText(member.sha256),
    original_sample_rate: member.sample_rate,
    original_channels: member.channels,
    ...levelColumns(member),
    flags: jsonText(flagsOf(frozen.flags).join(' ')),
    method: jsonText(frozen.method),
    device: jsonText(frozen.device),
    company: jsonText(frozen.company),
    license: jsonText(frozen.license),
    contributor: jsonText(pseudonymOf(ctx, member.contributor_id)),
    // A release without any consent has no such columns, so those made before there were terms keep their bytes.
    ...(summary.terms && {
      terms_version: frozen.consent?.terms_version ?? 0,
      consented_at: jsonText(frozen.consent?.consented_at),
    }),
    ...(source_names && {
      external_id: jsonText(member.external_id),
      original_name: jsonText(member.original_name),
    }),
  };
  return jsonLine(withChosenKeys(columns, metadata_keys, frozen.metadata ?? []));
}
