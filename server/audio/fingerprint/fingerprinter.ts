import { mixDown } from '../mix.ts';
import { Resampler } from '../resample.ts';
import type { Fingerprint } from '../types.ts';
import { chooseKeys } from './keys.ts';
import { chooseLandmarks } from './landmarks.ts';
import { packLandmarks } from './match.ts';
import { ANALYSIS_RATE, PeakFinder } from './peaks.ts';

const LANDMARKS = 160;
/** Down to this rate, samples are simply averaged. That is fast, and very little sound is high enough to alias. */
const COARSE_RATE = 22050;

/** Takes a recording piece by piece, and gives its fingerprint. docs/duplicates.md explains the method. */
export class Fingerprinter {
  readonly #resampler: Resampler;
  readonly #finder = new PeakFinder();
  readonly #factor: number;
  #sum = 0;
  #summed = 0;

  constructor(sampleRate: number) {
    this.#factor = Math.max(1, Math.floor(sampleRate / COARSE_RATE));
    this.#resampler = new Resampler(sampleRate / this.#factor, ANALYSIS_RATE, { lobes: 6 });
  }

  push(channels: Float32Array[]): void {
    this.#finder.push(this.#resampler.push(this.#decimate(mixDown(channels))));
  }

  /** Null when the audio has too few peaks to make a key. */
  finish(): Fingerprint | null {
    this.#finder.push(this.#resampler.flush());
    const landmarks = chooseLandmarks(this.#finder.finish(), LANDMARKS);
    const { keys, probes } = chooseKeys(landmarks);
    return keys.length > 0 ? { keys, probes, data: packLandmarks(landmarks) } : null;
  }

  #decimate(samples: Float32Array): Float32Array {
    const factor = this.#factor;
    if (factor === 1) return samples;
    const out = new Float32Array(Math.floor((this.#summed + samples.length) / factor));
    let sum = this.#sum;
    let summed = this.#summed;
    for (let i = 0, at = 0; i < samples.length; i++) {
      sum += samples[i] ?? 0;
      if (++summed < factor) continue;
      out[at++] = sum / factor;
      sum = summed = 0;
    }
    this.#sum = sum;
    this.#summed = summed;
    return out;
  }
}
