import { createFft } from '#contract/fft';

export const sampleRate = 32_000;
export const rows = 128;
const size = 1024;
const maxColumns = 4096;
const rangeDb = 72;

export interface Spectrum {
  columns: number;
  /** Row by row from the top: 255 is the recording's strongest cell, and 0 is `rangeDb` below it. */
  cells: Uint8Array;
  /** The highest sample of each column, from 0 to 1. Finer than the server's waveform, for zooming in. */
  envelope: Float32Array;
}

const mel = (hertz: number) => Math.log1p(hertz / 700);

/** How far up the picture a frequency lies, from 0 to 1. */
export const heightOf = (hertz: number) => mel(hertz) / mel(sampleRate / 2);

const binAt = (row: number) => (700 * Math.expm1((row / rows) * mel(sampleRate / 2)) * size) / sampleRate;

/** Returns a function that adds one frame's power to `power`, keeping the higher value in each bin. */
function createAnalyser() {
  const fft = createFft(size);
  const hannWindow = Float64Array.from({ length: size }, (_, n) => 1 - Math.cos((2 * Math.PI * n) / size));
  const re = new Float64Array(size);
  const im = new Float64Array(size);

  return (samples: Float32Array, start: number, power: Float32Array) => {
    for (let n = 0; n < size; n++) {
      const at = start + n;
      const sample = at >= 0 && at < samples.length ? (samples[at] as number) : 0;
      re[n] = sample * (hannWindow[n] as number);
    }
    fft(re, im.fill(0));
    for (let bin = 0; bin < power.length; bin++)
      power[bin] = Math.max(power[bin] as number, (re[bin] as number) ** 2 + (im[bin] as number) ** 2);
  };
}

function highest(values: Float32Array, from = 0, to = values.length) {
  let most = 0;
  for (let n = from; n < to; n++) most = Math.max(most, Math.abs(values[n] as number));
  return most;
}

/** Each channel is analysed apart, since a mix would cancel two that are out of phase. */
export function spectrumOf(channels: Float32Array[]): Spectrum {
  const length = channels[0]?.length ?? 0;
  const columns = Math.max(1, Math.min(maxColumns, Math.ceil(length / (size / 4))));
  const analyse = createAnalyser();
  const edges = Array.from({ length: rows + 1 }, (_, row) => Math.round(binAt(row)));
  const power = new Float32Array(size / 2 + 1);
  const bands = new Float32Array(columns * rows);
  const envelope = new Float32Array(columns);

  for (let column = 0; column < columns; column++) {
    const from = Math.floor((column * length) / columns);
    const to = Math.floor(((column + 1) * length) / columns);
    power.fill(0);
    // A column of a long recording spans many frames, and a click in any of them must show.
    for (const samples of channels)
      for (let at = from; at < to; at += size / 2) analyse(samples, at - (3 * size) / 8, power);
    envelope[column] = Math.max(0, ...channels.map((samples) => highest(samples, from, to)));
    for (let row = 0; row < rows; row++) {
      const low = edges[row] as number;
      const high = Math.max(low + 1, edges[row + 1] as number);
      bands[(rows - 1 - row) * columns + column] = highest(power, low, high);
    }
  }

  const strongest = highest(bands) || 1;
  const peak = highest(envelope) || 1;
  const cells = new Uint8Array(bands.length);
  for (let n = 0; n < cells.length; n++)
    cells[n] = 255 * Math.max(0, 1 + (10 * Math.log10((bands[n] as number) / strongest)) / rangeDb);
  return { columns, cells, envelope: envelope.map((value) => value / peak) };
}
