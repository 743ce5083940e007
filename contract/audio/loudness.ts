// Integrated loudness by ITU-R BS.1770.

/** The usual speaker positions for each channel count, for files that do not state theirs. */
const USUAL_MASKS: Record<number, number> = { 4: 0x33, 5: 0x37, 6: 0x3f, 7: 0x70f, 8: 0x63f };
const LFE = 0x8;
const SURROUND = 0x730;

function channelWeights(channels: number, mask = USUAL_MASKS[channels] ?? 0): number[] {
  const speakers = Array.from({ length: 18 }, (_, bit) => mask & (1 << bit)).filter(Boolean);
  return Array.from({ length: channels }, (_, channel) => {
    const speaker = channels > 2 ? (speakers[channel] ?? 0) : 0;
    return speaker & LFE ? 0 : speaker & SURROUND ? 1.41 : 1;
  });
}

/** The coefficients of the standard's shelf and high-pass filters at any rate. It lists them only for 48 kHz. */
function kWeighting(sampleRate: number) {
  const section = (frequency: number, q: number) => {
    const k = Math.tan((Math.PI * frequency) / sampleRate);
    const a0 = 1 + k / q + k * k;
    return { k, q, a0, a1: (2 * (k * k - 1)) / a0, a2: (1 - k / q + k * k) / a0 };
  };
  const { k, q, a0, a1, a2 } = section(1681.974450955533, 0.7071752369554196);
  const highPass = section(38.13547087602444, 0.5003270373238773);
  const high = 10 ** (3.999843853973347 / 20);
  const band = high ** 0.4996667741545416;
  const b0 = (high + (band * k) / q + k * k) / a0;
  const b1 = (2 * (k * k - high)) / a0;
  const b2 = (high - (band * k) / q + k * k) / a0;
  return { b0, b1, b2, a1, a2, c1: highPass.a1, c2: highPass.a2 };
}

const toLufs = (energy: number) => -0.691 + 10 * Math.log10(energy);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export class Loudness {
  readonly #filter: ReturnType<typeof kWeighting>;
  readonly #channels: { weight: number; state: Float64Array }[];
  readonly #stepFrames: number;
  /** The weighted energy of each 100 ms; a gating block is four of them. */
  readonly #steps: number[] = [];
  #frames = 0;

  constructor(sampleRate: number, channels: number, channelMask?: number) {
    this.#filter = kWeighting(sampleRate);
    const weights = channelWeights(channels, channelMask || undefined);
    this.#channels = weights.map((weight) => ({ weight, state: new Float64Array(4) }));
    this.#stepFrames = Math.round(sampleRate / 10);
  }

  push(channels: Float32Array[]): void {
    const length = channels[0]?.length ?? 0;
    for (let from = 0; from < length;) {
      const step = Math.floor(this.#frames / this.#stepFrames);
      const count = Math.min(length - from, (step + 1) * this.#stepFrames - this.#frames);
      let energy = this.#steps[step] ?? 0;
      for (const [index, { weight, state }] of this.#channels.entries()) {
        const samples = channels[index]?.subarray(from, from + count);
        if (samples && weight) energy += weight * this.#filteredEnergy(samples, state);
      }
      this.#steps[step] = energy;
      this.#frames += count;
      from += count;
    }
  }

  /** In LUFS, or null when no 400 ms block passes the gate. */
  integrated(): number | null {
    const count = Math.max(0, Math.floor(this.#frames / this.#stepFrames) - 3);
    const blocks = Array.from(
      { length: count },
      (_, i) => mean(this.#steps.slice(i, i + 4)) / this.#stepFrames,
    );
    const audible = blocks.filter((energy) => toLufs(energy) > -70);
    if (audible.length === 0) return null;
    const gate = mean(audible) / 10;
    return toLufs(mean(audible.filter((energy) => energy > gate)));
  }

  #filteredEnergy(samples: Float32Array, state: Float64Array): number {
    const { b0, b1, b2, a1, a2, c1, c2 } = this.#filter;
    let s1 = state[0] ?? 0;
    let s2 = state[1] ?? 0;
    let t1 = state[2] ?? 0;
    let t2 = state[3] ?? 0;
    let energy = 0;
    for (let i = 0; i < samples.length; i++) {
      // The offset keeps silence from decaying into subnormal numbers, which are very slow.
      const input = (samples[i] ?? 0) + 1e-15;
      const shelved = b0 * input + s1;
      s1 = b1 * input - a1 * shelved + s2;
      s2 = b2 * input - a2 * shelved;
      const output = shelved + t1;
      t1 = -2 * shelved - c1 * output + t2;
      t2 = shelved - c2 * output;
      energy += output * output;
    }
    state.set([s1, s2, t1, t2]);
    return energy;
  }
}
