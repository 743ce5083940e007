import type { ReleaseChoices, ReleaseCounts, ReleaseSummary, ReleaseWarning } from '#contract/api';
import { sides } from '#contract/releases';
import { inIds, type Db } from '../../db/index.ts';
import { spotChecks } from '../../db/schema/index.ts';
import { releaseCounter } from './counts.ts';
import type { FrozenMember } from './freeze.ts';

const MOST_NAMED = 20;

export const missingLabels = ({ labels }: ReleaseCounts, { split }: ReleaseChoices) =>
  sides.flatMap((side, index) => {
    const missing = labels.filter((each) => !each.sides[side]).map(({ label }) => label);
    return split?.[index] && missing.length ? { kind: 'labels_missing' as const, side, labels: missing } : [];
  });

/** Gathers a release's summary while its recordings are frozen. */
export function summariser(choices: ReleaseChoices) {
  const counter = releaseCounter();
  const bySpotCheck = new Map<string, number>();
  const keys = choices.metadata_keys ?? [];
  const unusedKeys = new Set(keys);
  const withSuggestedMutes: string[] = [];
  let [leftOut, nameless, unheard] = [0, 0, 0];

  function add({ side, frozen, spot_check_id, heard_by_model, ...member }: FrozenMember) {
    if (!side || !frozen) return void (leftOut += 1);
    counter.add({ ...member, side, frozen });
    if (spot_check_id) bySpotCheck.set(spot_check_id, (bySpotCheck.get(spot_check_id) ?? 0) + 1);
    if (frozen.credit && !frozen.credit.creator) nameless += 1;
    if (member.has_suggested_mute) withSuggestedMutes.push(member.id);
    if (!heard_by_model) unheard += 1;
    for (const [index, key] of keys.entries()) if (frozen.metadata?.[index]) unusedKeys.delete(key);
  }

  function warnings(counts: ReleaseCounts, seedUnused: boolean) {
    const all: ReleaseWarning[] = missingLabels(counts, choices);
    if (choices.originals) all.push({ kind: 'originals' });
    if (withSuggestedMutes.length)
      all.push({
        kind: 'mutes_suggested',
        count: withSuggestedMutes.length,
        ids: withSuggestedMutes.slice(0, MOST_NAMED),
      });
    if (seedUnused) all.push({ kind: 'seed_unused' });
    if (nameless) all.push({ kind: 'no_name_to_credit', count: nameless });
    if (choices.without_speech && unheard) all.push({ kind: 'speech_unchecked', count: unheard });
    if (unusedKeys.size) all.push({ kind: 'metadata_keys_unused', keys: [...unusedKeys] });
    return all;
  }

  async function finish(db: Db, more: { speech_left_out: number; seedUnused: boolean }) {
    const counts = counter.counts();
    const lots = await db
      .select()
      .from(spotChecks)
      .where(inIds(spotChecks.id, [...bySpotCheck.keys()]))
      .orderBy(spotChecks.started_at);
    const summary: ReleaseSummary = {
      ...counts,
      left_out: leftOut,
      speech_left_out: more.speech_left_out,
      speech_unchecked: unheard,
      spot_checks: lots.map(({ id, max_bad_percent, confidence_percent }) => ({
        max_bad_percent,
        confidence_percent,
        count: bySpotCheck.get(id) ?? 0,
      })),
      previous: null,
      warnings: warnings(counts, more.seedUnused),
    };
    return summary;
  }
  return { add, finish };
}
