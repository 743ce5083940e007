import type { Peak } from './peaks.ts';

/** A peak's surroundings reach this many frames to either side. */
const ZONE_FRAMES = 20;
/** Peaks this far under the strongest do not survive a lossy encoder. */
const RANGE_DECIBELS = 60;
/** What each stronger peak in its surroundings costs a peak. It spreads the choice over the whole clip. */
const CROWDING_DECIBELS = 6;
/** A loop or a steady tone would otherwise fill the whole fingerprint with one peak. */
const MAX_PER_BIN = 10;
const COMPANIONS = 3;
/** What distance costs a companion, so that a clip's keys do not all hang on its few loudest peaks. */
const [DECIBELS_PER_FRAME, DECIBELS_PER_BIN] = [0.2, 0.03];
/** Harmonics of one moment, or one tone at two moments, would make a key that many clips share. */
export const APART_FRAMES = 2;
const APART_BINS = 4;
/** A peak of the same moment still beats one this much weaker: around a lone click there is only noise. */
const SAME_MOMENT_DECIBELS = 22;

export interface Landmark extends Peak {
  /** Strong peaks from its surroundings, chosen without regard to the rest of the clip, which may be cut off. */
  companions: Peak[];
}

function chooseCompanions(peak: Peak, zone: Peak[]): Peak[] {
  const appeal = ({ time, bin, decibels }: Peak) =>
    decibels - DECIBELS_PER_FRAME * Math.abs(time - peak.time) - DECIBELS_PER_BIN * Math.abs(bin - peak.bin);
  const chosen = [peak];
  while (chosen.length <= COMPANIONS) {
    let best: Peak | undefined;
    let bestScore = -Infinity;
    for (const other of zone) {
      let score = appeal(other);
      if (score <= bestScore || chosen.some(({ bin }) => Math.abs(bin - other.bin) < APART_BINS)) continue;
      if (chosen.some(({ time }) => Math.abs(time - other.time) < APART_FRAMES))
        score -= SAME_MOMENT_DECIBELS;
      if (score > bestScore) [best, bestScore] = [other, score];
    }
    if (!best) break;
    chosen.push(best);
  }
  return chosen.slice(1);
}

/** The `count` peaks most likely to be found again in a copy, best first. `peaks` is in order of time. */
export function chooseLandmarks(peaks: Peak[], count: number): Landmark[] {
  const floor = peaks.reduce((top, peak) => Math.max(top, peak.decibels), -Infinity) - RANGE_DECIBELS;
  const usable = peaks.filter((peak) => peak.decibels > floor);
  let [from, to] = [0, 0];
  const scored = usable.map((peak) => {
    while ((usable[from]?.time ?? Infinity) < peak.time - ZONE_FRAMES) from++;
    while ((usable[to]?.time ?? Infinity) <= peak.time + ZONE_FRAMES) to++;
    let stronger = 0;
    for (let i = from; i < to; i++) if ((usable[i]?.decibels ?? 0) > peak.decibels) stronger++;
    return { peak, from, to, score: peak.decibels - CROWDING_DECIBELS * stronger };
  });
  const taken = new Map<number, number>();
  return scored
    .sort((a, b) => b.score - a.score)
    .filter(({ peak }) => {
      const bin = Math.round(peak.bin);
      const before = taken.get(bin) ?? 0;
      taken.set(bin, before + 1);
      return before < MAX_PER_BIN;
    })
    .slice(0, count)
    .map((best) => ({
      ...best.peak,
      companions: chooseCompanions(best.peak, usable.slice(best.from, best.to)),
    }));
}
