const BUCKETS = 400;
/** Finer buckets are kept until the length is known, and merged in pairs whenever they run out. */
const FINE_BUCKETS = 16384;

/** Peak, RMS, clipping and the waveform, over all channels. */
export class Levels {
  frames = 0;
  peak = 0;
  #samples = 0;
  #squares = 0;
  #atFullScale = 0;
  #bucketFrames = 1;
  readonly #buckets = new Float32Array(FINE_BUCKETS);
  readonly #fullScale: number;

  constructor(fullScale: number) {
    this.#fullScale = fullScale;
  }

  get meanSquare(): number {
    return this.#squares / this.#samples;
  }

  get clippedShare(): number {
    return this.#atFullScale / this.#samples;
  }

  push(channels: Float32Array[]): void {
    const length = channels[0]?.length ?? 0;
    while (this.frames + length > this.#bucketFrames * FINE_BUCKETS) this.#widenBuckets();
    for (const samples of channels) this.#measure(samples);
    this.frames += length;
    this.#samples += length * channels.length;
  }

  waveform(): Uint8Array {
    const used = Math.ceil(this.frames / this.#bucketFrames);
    const count = Math.min(BUCKETS, used);
    const heights = new Uint8Array(count);
    for (let i = 0, bucket = 0; i < count; i++) {
      let peak = 0;
      for (const end = Math.floor(((i + 1) * used) / count); bucket < end; bucket++)
        peak = Math.max(peak, this.#buckets[bucket] ?? 0);
      heights[i] = this.peak && Math.round((255 * peak) / this.peak);
    }
    return heights;
  }

  #measure(samples: Float32Array): void {
    const [width, buckets, fullScale] = [this.#bucketFrames, this.#buckets, this.#fullScale];
    let squares = 0;
    let atFullScale = 0;
    for (let i = 0, bucket = Math.floor(this.frames / width); i < samples.length; bucket++) {
      const end = Math.min(samples.length, (bucket + 1) * width - this.frames);
      let peak = buckets[bucket] ?? 0;
      for (; i < end; i++) {
        const magnitude = Math.abs(samples[i] ?? 0);
        squares += magnitude * magnitude;
        if (magnitude > peak) peak = magnitude;
        if (magnitude >= fullScale) atFullScale++;
      }
      buckets[bucket] = peak;
      if (peak > this.peak) this.peak = peak;
    }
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
