export const RATE = 16000;

/** A value over the course of a sound, from 0 at its start to 1 at its end. */
export type Curve = (progress: number) => number;

export const flat =
  (value: number): Curve =>
  () =>
    value;
export const decay =
  (speed: number): Curve =>
  (x) =>
    Math.min(1, x * 200) * (1 - x) * Math.exp(-speed * x);
export const held =
  (edge: number): Curve =>
  (x) =>
    Math.min(1, x / edge, (1 - x) / edge);

/** Curves are sampled once in this many samples, which keeps a clip to a few milliseconds. */
const CONTROL_STEP = 16;
const TABLE_SIZE = 1024;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, i) => Math.sin((2 * Math.PI * i) / TABLE_SIZE));

/** A clip under construction, with the seeded randomness and the two instruments that fill it. */
export class Studio {
  readonly seconds: number;
  readonly samples: Float32Array;
  #state: number;

  constructor(seed: number) {
    this.#state = seed | 0;
    this.seconds = this.between(2, 4);
    this.samples = new Float32Array(Math.floor(this.seconds * RATE));
  }

  between(low: number, high: number): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + ((high - low) * ((bits ^ (bits >>> 16)) >>> 0)) / 2 ** 32;
  }

  /** A smooth random curve through `points` values. */
  wander(points: number, low: number, high: number): Curve {
    const values = Array.from({ length: points + 1 }, () => this.between(low, high));
    return (x) => {
      const index = Math.floor(x * (points - 1));
      const part = x * (points - 1) - index;
      const [from, to] = [values[index] ?? low, values[index + 1] ?? low];
      return from + (to - from) * part * part * (3 - 2 * part);
    };
  }

  /** Plays an event again and again until the clip is full; `play` returns the wait until the next. */
  repeat(play: (start: number) => number): void {
    for (let start = this.between(0.05, 0.3); start < this.seconds - 0.3;) start += play(start);
  }

  /** A pitched sound with the given strength of each harmonic. */
  tone(start: number, seconds: number, hertz: Curve, level: Curve, harmonics = [1]): void {
    const audible = harmonics.slice(0, Math.max(1, Math.floor((0.45 * RATE) / hertz(0.5))));
    const table = new Float32Array(TABLE_SIZE);
    audible.forEach((strength, index) => {
      for (let i = 0; i < TABLE_SIZE; i++) {
        table[i] = (table[i] ?? 0) + strength * (SINE[(i * (index + 1)) % TABLE_SIZE] ?? 0);
      }
    });
    let position = 0;
    this.#render(start, seconds, (from, to, progress) => {
      const step = (hertz(progress) * TABLE_SIZE) / RATE;
      const gain = level(progress);
      let phase = position;
      for (let i = from; i < to; i++, phase += step) {
        this.samples[i] = (this.samples[i] ?? 0) + gain * (table[phase & (TABLE_SIZE - 1)] ?? 0);
      }
      position = phase % TABLE_SIZE;
    });
  }

  /** Noise through a resonance. */
  noise(start: number, seconds: number, hertz: Curve, bandwidth: number, level: Curve): void {
    const radius = Math.exp((-Math.PI * bandwidth) / RATE);
    const state = { bits: this.between(1, 2 ** 31) | 0, last: 0, beforeLast: 0 };
    this.#render(start, seconds, (from, to, progress) => {
      const angle = (2 * Math.PI * hertz(progress)) / RATE;
      const feedback = 2 * radius * Math.cos(angle);
      const gain = (level(progress) * Math.sqrt(1 - radius * radius) * Math.sin(angle)) / 2 ** 31;
      let { bits, last, beforeLast } = state;
      for (let i = from; i < to; i++) {
        bits ^= bits << 13;
        bits ^= bits >>> 17;
        bits ^= bits << 5;
        const value = gain * bits + feedback * last - radius * radius * beforeLast;
        beforeLast = last;
        last = value;
        this.samples[i] = (this.samples[i] ?? 0) + value;
      }
      state.bits = bits;
      state.last = last;
      state.beforeLast = beforeLast;
    });
  }

  #render(start: number, seconds: number, fill: (from: number, to: number, progress: number) => void): void {
    const first = Math.floor(start * RATE);
    const end = Math.min(this.samples.length, first + Math.floor(seconds * RATE));
    for (let at = first; at < end; at += CONTROL_STEP) {
      fill(at, Math.min(end, at + CONTROL_STEP), (at - first) / (seconds * RATE));
    }
  }
}
