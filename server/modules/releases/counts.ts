import type { ReleaseCounts } from '#contract/api';
import type { Side } from '#contract/releases';
import type { Frozen } from '../../db/schema/index.ts';
import { flagsOf } from '../submissions/index.ts';

const MOST_LICENSES = 50;
const LICENSE_LENGTH = 100;

export interface Counted {
  side: Side;
  label: string;
  contributor_id: string | null;
  duration_s: number;
  frozen: Frozen;
}

const noSides = () => ({ train: 0, validation: 0, test: 0 });
const toMilliseconds = (seconds: number) => Math.round(seconds * 1000);
/** This order is the same on every machine, which that of `localeCompare` is not. */
const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

/** Counts a release's recordings as they pass. */
export function releaseCounter() {
  const labels = new Map<string, { sides: Record<Side, number>; milliseconds: number }>();
  const licenses = new Map<string, number>();
  const terms = new Map<number, { version: number; license: string; count: number }>();
  const contributors = new Set<string>();
  const totals = {
    ...{ recordings: 0, sides: noSides(), credited: 0, speech: 0, muted: 0, marked: 0 },
    methods: { single: 0, bulk: 0, sample: 0 },
    second_reviews: { count: 0, agreed: 0 },
  };
  let milliseconds = 0;

  function add({ side, label, contributor_id, duration_s, frozen }: Counted) {
    const ofLabel = labels.get(label) ?? { sides: noSides(), milliseconds: 0 };
    labels.set(label, ofLabel);
    ofLabel.sides[side] += 1;
    ofLabel.milliseconds += toMilliseconds(duration_s);
    milliseconds += toMilliseconds(duration_s);

    const stated = frozen.license.slice(0, LICENSE_LENGTH);
    const license = licenses.has(stated) || licenses.size < MOST_LICENSES ? stated : 'Others';
    licenses.set(license, (licenses.get(license) ?? 0) + 1);
    const version = frozen.consent?.terms_version;
    if (version)
      terms.set(version, { version, license: stated, count: (terms.get(version)?.count ?? 0) + 1 });
    if (contributor_id) contributors.add(contributor_id);

    totals.recordings += 1;
    totals.sides[side] += 1;
    totals.methods[frozen.method] += 1;
    if (frozen.credit) totals.credited += 1;
    if (flagsOf(frozen.flags).includes('speech')) totals.speech += 1;
    if (frozen.mutes.length) totals.muted += 1;
    if (!frozen.events.some(({ proposed }) => proposed)) totals.marked += 1;
    if (frozen.second_review) totals.second_reviews.count += 1;
    if (frozen.second_review === 'approve') totals.second_reviews.agreed += 1;
  }

  const counts = (): ReleaseCounts => ({
    ...totals,
    seconds: milliseconds / 1000,
    contributors: contributors.size,
    labels: [...labels]
      .sort(byKey)
      .map(([label, { sides, milliseconds }]) => ({ label, sides, seconds: milliseconds / 1000 })),
    licenses: [...licenses].sort(byKey).map(([license, count]) => ({ license, count })),
    ...(terms.size > 0 && { terms: [...terms.values()].sort((a, b) => a.version - b.version) }),
  });
  return { add, counts };
}
