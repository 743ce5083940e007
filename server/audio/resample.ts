/** A window's height at an angle from -π to π. Blackman's lets less through than Hann's, and cuts off less sharply. */
type Window = (angle: number) => number;
const windows = {
  hann: (angle) => 1 + Math.cos(angle),
  blackman: (angle) => 0.42 + 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle),
} satisfies Record<string, Window>;

interface Filter {
  window?: keyof typeof windows;
  /** More lobes give a sharper cut-off and take longer. */
  lobes?: number;
  /** Where the filter cuts off, as a share of half the lower rate. */
  bandwidth?: number;
  /** Whether to place each output sample to 1/4096 of a sample of the lower rate, and not 1/64 of an input sample. */
  fineTiming?: boolean;
}

/**
 * For data sets. It is flat to 80% of half the lower rate, and what could alias is at least 70 dB down. A release must
 * give the same bytes each time that it is exported, so this filter may never change.
 */
export const faithful: Filter = { window: 'blackman', lobes: 32, bandwidth: 0.9, fineTiming: true };

/** Windowed-sinc kernels, one for each fraction of a sample. */
function makeKernels(
  taps: number,
  cutoff: number,
  phases: number,
  window: keyof typeof windows,
): Float32Array {
  const kernels = new Float32Array(phases * taps);
  for (let phase = 0; phase < phases; phase++) {
    const kernel = Array.from({ length: taps }, (_, tap) => {
      const distance = tap - (taps / 2 - 1) - phase / phases;
      const angle = Math.PI * distance * cutoff;
      return (angle ? Math.sin(angle) / angle : 1) * windows[window]((2 * Math.PI * distance) / taps);
    });
    const sum = kernel.reduce((total, weight) => total + weight);
    kernel.forEach((weight, tap) => (kernels[phase * taps + tap] = weight / sum));
  }
  return kernels;
}

const MOST_CACHED = 8;
const cachedKernels = new Map<string, Float32Array>();

/** Making fine kernels takes longer than converting a short clip, and most clips share a few rates. */
function kernelsFor(...shape: Parameters<typeof makeKernels>): Float32Array {
  const kernels = cachedKernels.get(shape.join()) ?? makeKernels(...shape);
  if (cachedKernels.size > MOST_CACHED) cachedKernels.clear();
  cachedKernels.set(shape.join(), kernels);
  return kernels;
}

/** Converts one channel's rate, piece by piece. */
export class Resampler {
  readonly #step: number;
  readonly #taps: number;
  readonly #phases: number;
  readonly #kernels: Float32Array;
  #pending: Float32Array;
  #position = 0;

  constructor(
    from: number,
    to: number,
    { window = 'hann', lobes = 12, bandwidth = 1, fineTiming = false }: Filter = {},
  ) {
    this.#step = from / to;
    this.#taps = 2 * Math.ceil(lobes * Math.max(1, this.#step));
    this.#phases = fineTiming ? Math.ceil(4096 / Math.max(1, this.#step)) : 64;
    this.#kernels = kernelsFor(this.#taps, bandwidth * Math.min(1, to / from), this.#phases, window);
    this.#pending = new Float32Array(this.#taps / 2 - 1);
  }

  push(samples: Float32Array): Float32Array {
    if (this.#step === 1) return samples;
    const step = this.#step;
    const taps = this.#taps | 0;
    const phases = this.#phases;
    const kernels = this.#kernels;
    const input = new Float32Array(this.#pending.length + samples.length);
    input.set(this.#pending);
    input.set(samples, this.#pending.length);
    let position = this.#position;
    const out = new Float32Array(Math.max(0, Math.ceil((input.length - taps + 1 - position) / step)));
    for (let i = 0; i < out.length; i++, position += step) {
      const first = position | 0;
      const kernel = (((position - first) * phases) | 0) * taps;
      let even = 0;
      let odd = 0;
      for (let tap = 0; tap < taps; tap += 2) {
        even += (input[first + tap] ?? 0) * (kernels[kernel + tap] ?? 0);
        odd += (input[first + tap + 1] ?? 0) * (kernels[kernel + tap + 1] ?? 0);
      }
      out[i] = even + odd;
    }
    const used = Math.min(input.length, Math.floor(position));
    this.#pending = input.slice(used);
    this.#position = position - used;
    return out;
  }

  /** Returns the last of the output, which was waiting for more input. */
  flush(): Float32Array {
    return this.push(new Float32Array(this.#step === 1 ? 0 : this.#taps / 2));
  }
}
