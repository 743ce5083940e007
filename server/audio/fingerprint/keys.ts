import { APART_FRAMES, type Landmark } from './landmarks.ts';
import type { Peak } from './peaks.ts';

const STORED_KEYS = 32;
/** Stored keys come from fewer landmarks than probes do, so that they are among a copy's probes too. */
const [STORED_FROM, PROBED_FROM] = [96, 144];
const LEVEL_STEP_DECIBELS = 5;
/** A value this close to a rounding edge is probed on both sides of it. */
const EDGE = 0.07;
/** The keys of the best landmarks are stored. Each flaw that makes a key fragile or common costs it this many ranks. */
const COST = { valueOnEdge: 40, decibelTooFaint: 8, simultaneousPeaks: 70 };
/** A peak this far under the clip's best is likely to be noise, which encoders do not keep. */
const FAINT_DECIBELS = 30;

type Triple = [Peak, Peak, Peak];

// This file uses loops and named functions, because V8 compiles a hot closure again after each full collection.
const byBin = (a: Peak, b: Peak) => a.bin - b.bin;
const byCost = (a: { cost: number }, b: { cost: number }) => a.cost - b.cost;
const difference = (from: Peak, to: Peak) => [
  to.time - from.time,
  (to.decibels - from.decibels) / LEVEL_STEP_DECIBELS,
];

/** Describes three peaks by seven values that gain and position do not change. They are rounded when hashed. */
function describe(triple: Triple): number[] {
  const [low, middle, high] = triple.sort(byBin);
  return [low.bin, middle.bin, high.bin, ...difference(low, middle), ...difference(middle, high)];
}

function hash(values: number[]): number {
  let key = 0;
  for (const value of values) {
    key = Math.imul(key ^ Math.round(value), 0x9e3779b1);
    key ^= key >>> 15;
  }
  return key;
}

const roundingError = (value: number) => value - Math.round(value);

function triplesOf(landmark: Landmark) {
  const triples = [];
  for (const [i, first] of landmark.partners.entries())
    for (const second of landmark.partners.slice(i + 1)) {
      const peaks: Triple = [landmark, first, second];
      triples.push({ peaks, values: describe(peaks) });
    }
  return triples;
}

function probesOf(values: number[]): number[] {
  const probes = [hash(values)];
  for (const [i, value] of values.entries()) {
    const error = roundingError(value);
    if (Math.abs(error) > 0.5 - EDGE) probes.push(hash(values.with(i, Math.round(value) + Math.sign(error))));
  }
  return probes;
}

function costOf(peaks: Triple, values: number[], faintBelow: number): number {
  let [onEdge, tooFaint, simultaneous] = [0, 0, 0];
  for (const value of values) onEdge += (2 * roundingError(value)) ** 4;
  for (const [i, { time, decibels }] of peaks.entries()) {
    tooFaint = Math.max(tooFaint, faintBelow - decibels);
    if (Math.abs(time - (peaks.at(i - 1)?.time ?? 0)) < APART_FRAMES) simultaneous++;
  }
  return COST.valueOnEdge * onEdge + COST.decibelTooFaint * tooFaint + COST.simultaneousPeaks * simultaneous;
}

/** Few keys are stored and many are probed: the index stays small, and one surviving key finds the clip. */
export function chooseKeys(landmarks: Landmark[]): { keys: number[]; probes: number[] } {
  const faintBelow = (landmarks[0]?.decibels ?? 0) - FAINT_DECIBELS;
  const storable = [];
  const probes = new Set<number>();
  for (const [rank, landmark] of landmarks.slice(0, PROBED_FROM).entries())
    for (const { peaks, values } of triplesOf(landmark)) {
      if (rank < STORED_FROM)
        storable.push({ key: hash(values), cost: rank + costOf(peaks, values, faintBelow) });
      for (const probe of probesOf(values)) probes.add(probe);
    }
  const keys = new Set(storable.sort(byCost).map(({ key }) => key));
  return { keys: [...keys].slice(0, STORED_KEYS), probes: [...probes] };
}
