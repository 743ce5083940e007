const WAVEFORM_BUCKETS = 400;
/** The length is not known in advance, so finer buckets are kept, and merged in pairs whenever they run out. */
const FINE_BUCKETS = 16384;

interface ChannelTotals {
  lowest: number;
  highest: number;
  sum: number;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i] ?? 0));
  return peak;
}

/** Peak, RMS, clipping and the waveform, over all channels. */
export class Levels {
  frames = 0;
  #squares = 0;
  #atFullScale = 0;
  #bucketFrames = 1;
  readonly #channels: ChannelTotals[] = [];
  readonly #buckets = new Float32Array(FINE_BUCKETS);
  readonly #fullScale: number;

  constructor(fullScale: number) {
    this.#fullScale = fullScale;
  }

  get peak(): number {
    return Math.max(...this.#channels.flatMap(({ lowest, highest }) => [-lowest, highest]));
  }

  /** The peak once each channel's average, its DC offset, is taken away. An offset makes no sound. */
  get peakWithoutOffset(): number {
    const distances = this.#channels.map(({ lowest, highest, sum }) =>
      Math.max(highest - sum / this.frames, sum / this.frames - lowest),
    );
    return Math.max(...distances);
  }

  get rms(): number {
    return Math.sqrt(this.#squares / (this.frames * this.#channels.length));
  }

  get clippedShare(): number {
    return this.#atFullScale / (this.frames * this.#channels.length);
  }

  push(channels: Float32Array[]): void {
    const length = channels[0]?.length ?? 0;
    while (this.frames + length > this.#bucketFrames * FINE_BUCKETS) this.#widenBuckets();
    for (const [channel, samples] of channels.entries()) {
      this.#measure(samples, (this.#channels[channel] ??= { lowest: Infinity, highest: -Infinity, sum: 0 }));
    }
    this.frames += length;
  }

  /** The peak of each stretch of the recording, where 255 is the peak of the whole. */
  waveform(): Uint8Array {
    const used = Math.ceil(this.frames / this.#bucketFrames);
    const count = Math.min(WAVEFORM_BUCKETS, used);
    const edge = (index: number) => Math.floor((index * used) / count);
    const { peak } = this;
    return Uint8Array.from({ length: count }, (_, i) => {
      const height = peakOf(this.#buckets.subarray(edge(i), edge(i + 1)));
      return peak && Math.round((255 * height) / peak);
    });
  }

  #measure(samples: Float32Array, totals: ChannelTotals): void {
    const [width, buckets, fullScale] = [this.#bucketFrames, this.#buckets, this.#fullScale];
    let { lowest, highest, sum } = totals;
    let squares = 0;
    let atFullScale = 0;
    for (let i = 0, bucket = Math.floor(this.frames / width); i < samples.length; bucket++) {
      const end = Math.min(samples.length, (bucket + 1) * width - this.frames);
      let bucketPeak = buckets[bucket] ?? 0;
      for (; i < end; i++) {
        const sample = samples[i] ?? 0;
        const magnitude = Math.abs(sample);
        sum += sample;
        squares += sample * sample;
        if (sample < lowest) lowest = sample;
        if (sample > highest) highest = sample;
        if (magnitude > bucketPeak) bucketPeak = magnitude;
        if (magnitude >= fullScale) atFullScale++;
      }
      buckets[bucket] = bucketPeak;
    }
    Object.assign(totals, { lowest, highest, sum });
    this.#squares += squares;
    this.#atFullScale += atFullScale;
  }

  #widenBuckets(): void {
    const buckets = this.#buckets;
    for (let i = 0; i < FINE_BUCKETS / 2; i++)
      buckets[i] = Math.max(buckets[2 * i] ?? 0, buckets[2 * i + 1] ?? 0);
    buckets.fill(0, FINE_BUCKETS / 2);
    this.#bucketFrames *= 2;
  }
}
