import { createFft } from '#contract/fft';
import { findLocalMaxima, fitParabola, type LocalMaximum } from './localMaxima.ts';

export const ANALYSIS_RATE = 8000;
const SIZE = 512;
const HOP = 128;
/** Only 125 to 3,400 Hz is used, which survives a phone's microphone and a telephone line. */
const [LOW_BIN, HIGH_BIN] = [8, 218];
/** A peak is the highest point this many frames and bins to either side. */
const [REACH_FRAMES, REACH_BINS] = [2, 3];
const ROWS = 2 * REACH_FRAMES + 1;
/** Each span of frames keeps only its strongest peaks, which bounds the memory that a long clip takes. */
const [SPAN_FRAMES, SPAN_PEAKS] = [16, 32];

/** A peak is interpolated between frames and bins, so that shifting the audio by part of a frame keeps it. */
export interface Peak {
  /** In frames of 16 ms. */
  time: number;
  /** In bins of 15.6 Hz. */
  bin: number;
  decibels: number;
}

const fft = createFft(SIZE);
const WINDOW = Float64Array.from({ length: SIZE }, (_, i) => Math.sin((Math.PI * (i + 0.5)) / SIZE) ** 2);

const DECIBELS_PER_NEPER = 10 / Math.LN10;

const earliestFirst = (a: Peak, b: Peak) => a.time - b.time;
const loudestFirst = (a: Peak, b: Peak) => b.decibels - a.decibels;

function hasHigher(maxima: LocalMaximum[], { bin, decibels }: LocalMaximum): boolean {
  for (const other of maxima) {
    if (other.bin > bin + REACH_BINS) break;
    if (other.bin >= bin - REACH_BINS && other.decibels > decibels) return true;
  }
  return false;
}

/** Finds the peaks of the spectrogram of mono audio at `ANALYSIS_RATE`, piece by piece. */
export class PeakFinder {
  readonly #peaks: Peak[] = [];
  readonly #rows: LocalMaximum[][] = Array.from({ length: ROWS }, () => []);
  readonly #levels = new Float64Array(SIZE / 2);
  readonly #real = new Float64Array(SIZE);
  readonly #imaginary = new Float64Array(SIZE);
  #span: Peak[] = [];
  #frames = 0;
  /** Samples that wait for the next frame. They start as silence, so a clip and its padded copy begin alike. */
  #pending = new Float32Array(SIZE + REACH_FRAMES * HOP);

  push(samples: Float32Array): void {
    const input = new Float32Array(this.#pending.length + samples.length);
    input.set(this.#pending);
    input.set(samples, this.#pending.length);
    const [real, imaginary] = [this.#real, this.#imaginary];
    let at = 0;
    // Two real frames share one complex transform.
    for (; at + HOP + SIZE <= input.length; at += 2 * HOP) {
      for (let i = 0; i < SIZE; i++) {
        real[i] = (input[at + i] ?? 0) * (WINDOW[i] ?? 0);
        imaginary[i] = (input[at + HOP + i] ?? 0) * (WINDOW[i] ?? 0);
      }
      fft(real, imaginary);
      this.#addFrame(1);
      this.#addFrame(-1);
    }
    this.#pending = input.slice(at);
  }

  /** All peaks, in order of time. */
  finish(): Peak[] {
    this.push(new Float32Array(SIZE + ROWS * HOP));
    this.#closeSpan();
    return this.#peaks.sort(earliestFirst);
  }

  /** Takes one frame out of the shared transform: the first when `sign` is 1, and the second when it is -1. */
  #addFrame(sign: number): void {
    const [real, imaginary, levels] = [this.#real, this.#imaginary, this.#levels];
    for (let bin = LOW_BIN - 1; bin <= HIGH_BIN + 1; bin++) {
      const re = (real[bin] ?? 0) + sign * (real[SIZE - bin] ?? 0);
      const im = (imaginary[bin] ?? 0) - sign * (imaginary[SIZE - bin] ?? 0);
      // Multiplying by the bin adds 3 dB an octave. Otherwise most peaks would be rumble, which all clips have.
      levels[bin] = DECIBELS_PER_NEPER * Math.log((re * re + im * im) * bin + 1e-20);
    }
    this.#rows.shift();
    this.#rows.push(findLocalMaxima(levels, LOW_BIN, HIGH_BIN));
    this.#collectPeaks();
    if (++this.#frames % SPAN_FRAMES === 0) this.#closeSpan();
  }

  /** A local maximum is a peak if it is higher than its counterparts in the frames before and after. */
  #collectPeaks(): void {
    const [earlier = [], middle = [], later = []] = this.#rows.slice(REACH_FRAMES - 1);
    let i = 0;
    let j = 0;
    for (const maximum of middle) {
      while ((earlier[i]?.endBin ?? Infinity) < maximum.bin) i++;
      while ((later[j]?.endBin ?? Infinity) < maximum.bin) j++;
      const before = earlier[i];
      const after = later[j];
      if (!before || !after || before.decibels >= maximum.decibels || after.decibels > maximum.decibels)
        continue;
      if (this.#rows.some((row) => hasHigher(row, maximum))) continue;
      const { offset, height } = fitParabola(before.decibels, maximum.decibels, after.decibels);
      const bin = maximum.bin + Math.abs(offset) * ((offset < 0 ? before : after).bin - maximum.bin);
      this.#span.push({ time: this.#frames + offset, bin, decibels: height });
    }
  }

  #closeSpan(): void {
    this.#peaks.push(...this.#span.sort(loudestFirst).slice(0, SPAN_PEAKS));
    this.#span = [];
  }
}
