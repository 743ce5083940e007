import type { Peak } from './peaks.ts';

/** A peak's target zone, from which its partners are chosen, reaches this many frames to either side. */
const ZONE_FRAMES = 20;
/** Peaks this far under the strongest do not survive a lossy encoder. */
const RANGE_DECIBELS = 60;
/** A peak loses this much for each stronger peak in its zone, which spreads the landmarks over the clip. */
const CROWDING_DECIBELS = 6;
/** A loop or a steady tone would otherwise fill the whole fingerprint with one peak. */
const MAX_PER_BIN = 10;
const PARTNERS = 3;
/** A partner loses this much for its distance, so that the keys do not all depend on the few loudest peaks. */
const [DECIBELS_PER_FRAME, DECIBELS_PER_BIN] = [0.2, 0.03];
/** Harmonics of one moment, or one tone at two moments, would make a key that many clips share. */
export const APART_FRAMES = 2;
const APART_BINS = 4;
/** A simultaneous partner loses this much but is not ruled out, because around a lone click there is only noise. */
const SAME_MOMENT_DECIBELS = 22;

export interface Landmark extends Peak {
  /** Strong peaks from its zone. The rest of the clip has no say in them, because a copy may lack it. */
  partners: Peak[];
}

const partnerScore = ({ time, bin, decibels }: Peak, to: Peak) =>
  decibels - DECIBELS_PER_FRAME * Math.abs(time - to.time) - DECIBELS_PER_BIN * Math.abs(bin - to.bin);

function isNear(peak: Peak, others: Peak[], axis: 'bin' | 'time', distance: number): boolean {
  for (const other of others) if (Math.abs(other[axis] - peak[axis]) < distance) return true;
  return false;
}

function choosePartners(peak: Peak, zone: Peak[]): Peak[] {
  const chosen = [peak];
  while (chosen.length <= PARTNERS) {
    let best: Peak | undefined;
    let bestScore = -Infinity;
    for (const other of zone) {
      let score = partnerScore(other, peak);
      if (score <= bestScore || isNear(other, chosen, 'bin', APART_BINS)) continue;
      if (isNear(other, chosen, 'time', APART_FRAMES)) score -= SAME_MOMENT_DECIBELS;
      if (score > bestScore) [best, bestScore] = [other, score];
    }
    if (!best) break;
    chosen.push(best);
  }
  return chosen.slice(1);
}

/** Each peak with its score and the range of indexes in its zone. */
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
      landmarks.push({ ...peak, partners: choosePartners(peak, usable.slice(from, to)) });
  }
  return landmarks;
}
