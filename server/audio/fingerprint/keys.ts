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

/** Three peaks as seven values that do not change with gain or position, each in the unit it is rounded to. */
function describe(triple: Triple): number[] {
  const [low, middle, high] = triple.sort((a, b) => a.bin - b.bin);
  const step = (from: Peak, to: Peak) => [
    to.time - from.time,
    (to.decibels - from.decibels) / LEVEL_STEP_DECIBELS,
  ];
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
  const { companions } = landmark;
  return companions.flatMap((first, i) =>
    companions.slice(i + 1).map((second) => {
      const peaks: Triple = [landmark, first, second];
      return { peaks, values: describe(peaks) };
    }),
  );
}

function probesOf(values: number[]): number[] {
  const probes = [hash(values)];
  values.forEach((value, i) => {
    const off = offCentre(value);
    if (Math.abs(off) > 0.5 - EDGE) probes.push(hash(values.with(i, Math.round(value) + Math.sign(off))));
  });
  return probes;
}

function costOf(peaks: Triple, values: number[], faint: number): number {
  const onEdge = values.reduce((sum, value) => sum + (2 * offCentre(value)) ** 4, 0);
  const tooFaint = Math.max(0, ...peaks.map(({ decibels }) => faint - decibels));
  const together = peaks.filter(
    ({ time }, i) => Math.abs(time - (peaks.at(i - 1)?.time ?? 0)) < APART_FRAMES,
  );
  return (
    COST.valueOnEdge * onEdge + COST.decibelTooFaint * tooFaint + COST.peaksOfOneMoment * together.length
  );
}

/** Few keys are stored and many are probed: the index stays small, and one surviving key finds the clip. */
export function chooseKeys(landmarks: Landmark[]): { keys: number[]; probes: number[] } {
  const triples = landmarks.slice(0, PROBED_FROM).map(triplesOf);
  const faint = (landmarks[0]?.decibels ?? 0) - FAINT_DECIBELS;
  const preferred = triples
    .slice(0, STORED_FROM)
    .flatMap((own, rank) =>
      own.map(({ peaks, values }) => ({ values, cost: rank + costOf(peaks, values, faint) })),
    )
    .sort((a, b) => a.cost - b.cost);
  return {
    keys: [...new Set(preferred.map(({ values }) => hash(values)))].slice(0, STORED_KEYS),
    probes: [...new Set(triples.flat().flatMap(({ values }) => probesOf(values)))],
  };
}
