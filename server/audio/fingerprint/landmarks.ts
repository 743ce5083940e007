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

const appeal = ({ time, bin, decibels }: Peak, to: Peak) =>
  decibels - DECIBELS_PER_FRAME * Math.abs(time - to.time) - DECIBELS_PER_BIN * Math.abs(bin - to.bin);

function isNear(peak: Peak, others: Peak[], axis: 'bin' | 'time', distance: number): boolean {
  for (const other of others) if (Math.abs(other[axis] - peak[axis]) < distance) return true;
  return false;
}

function chooseCompanions(peak: Peak, zone: Peak[]): Peak[] {
  const chosen = [peak];
  while (chosen.length <= COMPANIONS) {
    let best: Peak | undefined;
    let bestScore = -Infinity;
    for (const other of zone) {
      let score = appeal(other, peak);
      if (score <= bestScore || isNear(other, chosen, 'bin', APART_BINS)) continue;
      if (isNear(other, chosen, 'time', APART_FRAMES)) score -= SAME_MOMENT_DECIBELS;
      if (score > bestScore) [best, bestScore] = [other, score];
    }
    if (!best) break;
    chosen.push(best);
  }
  return chosen.slice(1);
}

/** Each peak with its score and the bounds of its surroundings. */
function scoreAll(peaks: Peak[]) {
  const scored = [];
  let [from, to] = [0, 0];
  for (const peak of peaks) {
    while ((peaks[from]?.time ?? Infinity) < peak.time - ZONE_FRAMES) from++;
    while ((peaks[to]?.time ?? Infinity) <= peak.time + ZONE_FRAMES) to++;
    let stronger = 0;
    for (let i = from; i < to; i++) if ((peaks[i]?.decibels ?? 0) > peak.decibels) stronger++;
    scored.push({ peak, from, to, score: peak.decibels - CROWDING_DECIBELS * stronger });
  }
  return scored;
}

const bestFirst = (a: { score: number }, b: { score: number }) => b.score - a.score;

/** The `count` peaks most likely to be found again in a copy, best first. `peaks` is in order of time. */
export function chooseLandmarks(peaks: Peak[], count: number): Landmark[] {
  const floor = peaks.reduce((top, peak) => Math.max(top, peak.decibels), -Infinity) - RANGE_DECIBELS;
  const usable = peaks.filter((peak) => peak.decibels > floor);
  const landmarks: Landmark[] = [];
  const taken = new Map<number, number>();
  for (const { peak, from, to } of scoreAll(usable).sort(bestFirst)) {
    if (landmarks.length === count) break;
    const bin = Math.round(peak.bin);
    const before = taken.get(bin) ?? 0;
    taken.set(bin, before + 1);
    if (before < MAX_PER_BIN)
      landmarks.push({ ...peak, companions: chooseCompanions(peak, usable.slice(from, to)) });
  }
  return landmarks;
}
