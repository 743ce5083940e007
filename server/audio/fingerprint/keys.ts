import { APART_FRAMES, type Landmark } from './landmarks.ts';
import type { Peak } from './peaks.ts';

const STORED_KEYS = 32;
/** Stored keys come from fewer landmarks than probes do, so that they are among a copy's probes too. */
const [STORED_FROM, PROBED_FROM] = [96, 144];
const LEVEL_STEP_DECIBELS = 5;
/** A value this close to a rounding edge is probed on both sides of it. */
const EDGE = 0.07;
/** What a key loses, in places of the landmarks' order, for each thing that makes it fragile or common. */
const COST = { valueOnEdge: 40, decibelTooFaint: 8, peaksOfOneMoment: 70 };
/** A peak this far under the clip's best is likely to be noise, which encoders do not keep. */
const FAINT_DECIBELS = 30;

type Triple = [Peak, Peak, Peak];

// Loops and named functions throughout: a hot closure is compiled anew after each full garbage collection.
const byBin = (a: Peak, b: Peak) => a.bin - b.bin;
const byCost = (a: { cost: number }, b: { cost: number }) => a.cost - b.cost;
const step = (from: Peak, to: Peak) => [
  to.time - from.time,
  (to.decibels - from.decibels) / LEVEL_STEP_DECIBELS,
];

/** Three peaks as seven values that do not change with gain or position, each in the unit it is rounded to. */
function describe(triple: Triple): number[] {
  const [low, middle, high] = triple.sort(byBin);
  return [low.bin, middle.bin, high.bin, ...step(low, middle), ...step(middle, high)];
}

function hash(values: number[]): number {
  let key = 0;
  for (const value of values) {
    key = Math.imul(key ^ Math.round(value), 0x9e3779b1);
    key ^= key >>> 15;
  }
  return key;
}

const offCentre = (value: number) => value - Math.round(value);

function triplesOf(landmark: Landmark) {
  const triples = [];
  for (const [i, first] of landmark.companions.entries())
    for (const second of landmark.companions.slice(i + 1)) {
      const peaks: Triple = [landmark, first, second];
      triples.push({ peaks, values: describe(peaks) });
    }
  return triples;
}

function probesOf(values: number[]): number[] {
  const probes = [hash(values)];
  for (const [i, value] of values.entries()) {
    const off = offCentre(value);
    if (Math.abs(off) > 0.5 - EDGE) probes.push(hash(values.with(i, Math.round(value) + Math.sign(off))));
  }
  return probes;
}

function costOf(peaks: Triple, values: number[], faint: number): number {
  let [onEdge, tooFaint, together] = [0, 0, 0];
  for (const value of values) onEdge += (2 * offCentre(value)) ** 4;
  for (const [i, { time, decibels }] of peaks.entries()) {
    tooFaint = Math.max(tooFaint, faint - decibels);
    if (Math.abs(time - (peaks.at(i - 1)?.time ?? 0)) < APART_FRAMES) together++;
  }
  return COST.valueOnEdge * onEdge + COST.decibelTooFaint * tooFaint + COST.peaksOfOneMoment * together;
}

/** Few keys are stored and many are probed: the index stays small, and one surviving key finds the clip. */
export function chooseKeys(landmarks: Landmark[]): { keys: number[]; probes: number[] } {
  const faint = (landmarks[0]?.decibels ?? 0) - FAINT_DECIBELS;
  const storable = [];
  const probes = new Set<number>();
  for (const [rank, landmark] of landmarks.slice(0, PROBED_FROM).entries())
    for (const { peaks, values } of triplesOf(landmark)) {
      if (rank < STORED_FROM) storable.push({ key: hash(values), cost: rank + costOf(peaks, values, faint) });
      for (const probe of probesOf(values)) probes.add(probe);
    }
  const keys = new Set(storable.sort(byCost).map(({ key }) => key));
  return { keys: [...keys].slice(0, STORED_KEYS), probes: [...probes] };
}
