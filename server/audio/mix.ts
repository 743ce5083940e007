import { peakOf } from '#contract/audio/levels';
import type { Block } from './types.ts';

/** The sum of the channels, each multiplied by its weight. Without weights it is their average. */
export function mixDown(channels: Float32Array[], weights?: number[]): Float32Array {
  const [first = new Float32Array(0)] = channels;
  if (channels.length === 1) return first;
  const mono = new Float32Array(first.length);
  for (const [channel, samples] of channels.entries()) {
    const weight = weights?.[channel] ?? 1 / channels.length;
    for (let i = 0; i < mono.length; i++) mono[i] = (mono[i] ?? 0) + (samples[i] ?? 0) * weight;
  }
  return mono;
}

function dotProduct(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] ?? 0) * (b[i] ?? 0);
  return sum;
}

/** Finds out whether averaging the channels loses sound, by cancelling opposite ones or diluting a live one. */
export class MixMeter {
  readonly #peaks: number[] = [];
  /** For each channel, its correlation with each channel before it. */
  readonly #correlations: number[][] = [];

  push(channels: Float32Array[]): void {
    for (const [channel, samples] of channels.entries()) {
      this.#peaks[channel] = Math.max(this.#peaks[channel] ?? 0, peakOf(samples));
      const sums = this.#correlations[channel] ?? [];
      const earlier = channels.slice(0, channel);
      this.#correlations[channel] = earlier.map((other, i) => (sums[i] ?? 0) + dotProduct(samples, other));
    }
  }

  /** Weights for `mixDown` that keep the sound, or undefined if the average is good enough. */
  betterWeights(): number[] | undefined {
    // A channel is inverted if it would take away from the mix of those before it.
    const signs: number[] = [];
    for (const withEarlier of this.#correlations) signs.push(dotProduct(withEarlier, signs) < 0 ? -1 : 1);
    // At this gain the mix cannot peak above the loudest channel, even if all channels peak at once.
    const gain = Math.max(...this.#peaks) / this.#peaks.reduce((sum, peak) => sum + peak, 0);
    const isBetter = signs.includes(-1) || gain > 2 / signs.length;
    return isBetter ? signs.map((sign) => sign * gain) : undefined;
  }
}

/** The same sound on `count` channels, mixed to mono first unless the count already fits. */
export function toChannels(channels: Float32Array[], count: number): Float32Array[] {
  return channels.length === count ? channels : Array<Float32Array>(count).fill(mixDown(channels));
}

/** `order` gives, for each output channel, the input channel it takes. */
export function reorder({ channelData, sampleRate }: Block, order: number[] | undefined): Block {
  return { sampleRate, channelData: order?.flatMap((from) => channelData[from] ?? []) ?? channelData };
}
