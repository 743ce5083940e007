import type { Peak } from './peaks.ts';

// A landmark is stored in 24 bits: 14 for the time since the last landmark, then 10 for its frequency. The units
// are quarters of a frame and of a bin. A record with frequency 0 is no landmark, and only bridges a long gap.
const STEPS = 4;
const BIN_BITS = 10;
const MAX_GAP = 2 ** 14 - 1;
const [TIME_TOLERANCE, BIN_TOLERANCE] = [2, 2];
/** Steady tones of one pitch line up by chance, so one frequency counts only this often. */
const MAX_PER_BIN = 2;
/** Evidence is the number of aligned landmarks times their share of those that could align, such as 40 of 160. */
const MIN_EVIDENCE = 10;

export function packLandmarks(landmarks: Peak[]): Uint8Array {
  const records: number[] = [];
  let last = 0;
  for (const { time, bin } of landmarks.toSorted((a, b) => a.time - b.time)) {
    let gap = Math.round(time * STEPS) - last;
    last += gap;
    for (; gap > MAX_GAP; gap -= MAX_GAP) records.push(MAX_GAP << BIN_BITS);
    records.push((gap << BIN_BITS) | Math.round(bin * STEPS));
  }
  return Uint8Array.from(records.flatMap((record) => [record >> 16, record >> 8, record]));
}

function unpack(data: Uint8Array) {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  const points = [];
  for (let at = 0, time = 0; at + 3 <= bytes.length; at += 3) {
    const record = bytes.readUIntBE(at, 3);
    const bin = record & (2 ** BIN_BITS - 1);
    time += record >> BIN_BITS;
    if (bin > 0) points.push({ time, bin });
  }
  return points.sort((a, b) => a.bin - b.bin);
}

type Point = ReturnType<typeof unpack>[number];

/**
 * Pairs the landmarks of about the same frequency, sorted by the time offset that would align them. A pair is one
 * integer, with the frequency in its low byte and the offset above, because integers sort far faster than objects.
 */
function pairUp(a: Point[], b: Point[]): Int32Array {
  const pairs = [];
  let from = 0;
  for (const point of a) {
    while ((b[from]?.bin ?? Infinity) < point.bin - BIN_TOLERANCE) from++;
    for (let i = from, other = b[i]; other && other.bin <= point.bin + BIN_TOLERANCE; other = b[++i]) {
      pairs.push(((other.time - point.time) << 8) | Math.floor(point.bin / STEPS));
    }
  }
  return Int32Array.from(pairs).sort();
}

/** How many of `points`, moved by `offset`, fall within the time that `others` cover. */
function countWithin(points: Point[], others: Point[], offset: number): number {
  const times = others.map(({ time }) => time);
  const [start, end] = [Math.min(...times) - TIME_TOLERANCE, Math.max(...times) + TIME_TOLERANCE];
  return points.filter(({ time }) => time + offset >= start && time + offset <= end).length;
}

/** Slides a window over the offsets, and returns the offset at which the most pairs count. */
function bestAlignment(pairs: Int32Array) {
  const perBin = new Uint16Array(256);
  const addToBin = (pair: number, change: number) =>
    (perBin[pair & 255] = (perBin[pair & 255] ?? 0) + change);
  let best = { counted: 0, aligned: 0, offset: 0 };
  let [from, counted] = [0, 0];
  pairs.forEach((pair, to) => {
    const offset = pair >> 8;
    if (addToBin(pair, 1) <= MAX_PER_BIN) counted++;
    for (; (pairs[from] ?? pair) >> 8 < offset - 2 * TIME_TOLERANCE; from++) {
      if (addToBin(pairs[from] ?? pair, -1) < MAX_PER_BIN) counted--;
    }
    if (counted > best.counted) best = { counted, aligned: to - from + 1, offset: offset - TIME_TOLERANCE };
  });
  return best;
}

/** Whether two fingerprints' `data` show the same sound at some time offset. */
export function isSimilar(dataA: Uint8Array, dataB: Uint8Array): boolean {
  const [a, b] = [unpack(dataA), unpack(dataB)];
  const { counted, aligned, offset } = bestAlignment(pairUp(a, b));
  const possible = Math.max(1, aligned, Math.min(countWithin(a, b, offset), countWithin(b, a, -offset)));
  return (counted * aligned) / possible >= MIN_EVIDENCE;
}
