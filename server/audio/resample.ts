const PHASES = 64;

/** Windowed-sinc kernels, one for each fraction of a sample. */
function makeKernels(taps: number, cutoff: number): Float32Array {
  const kernels = new Float32Array(PHASES * taps);
  for (let phase = 0; phase < PHASES; phase++) {
    const kernel = Array.from({ length: taps }, (_, tap) => {
      const distance = tap - (taps / 2 - 1) - phase / PHASES;
      const angle = Math.PI * distance * cutoff;
      return (angle ? Math.sin(angle) / angle : 1) * (1 + Math.cos((2 * Math.PI * distance) / taps));
    });
    const sum = kernel.reduce((total, weight) => total + weight);
    kernel.forEach((weight, tap) => (kernels[phase * taps + tap] = weight / sum));
  }
  return kernels;
}

/** Converts one channel's rate, piece by piece. More `lobes` give a sharper cut-off and take longer. */
export class Resampler {
  readonly #step: number;
  readonly #taps: number;
  readonly #kernels: Float32Array;
  #pending: Float32Array;
  #position = 0;

  constructor(from: number, to: number, lobes = 12) {
    this.#step = from / to;
    this.#taps = 2 * Math.ceil(lobes * Math.max(1, this.#step));
    this.#kernels = makeKernels(this.#taps, Math.min(1, to / from));
    this.#pending = new Float32Array(this.#taps / 2 - 1);
  }

  push(samples: Float32Array): Float32Array {
    if (this.#step === 1) return samples;
    const step = this.#step;
    const taps = this.#taps | 0;
    const kernels = this.#kernels;
    const input = new Float32Array(this.#pending.length + samples.length);
    input.set(this.#pending);
    input.set(samples, this.#pending.length);
    let position = this.#position;
    const out = new Float32Array(Math.max(0, Math.ceil((input.length - taps + 1 - position) / step)));
    for (let i = 0; i < out.length; i++, position += step) {
      const first = position | 0;
      const kernel = (((position - first) * PHASES) | 0) * taps;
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
