import { describe, expect, test } from 'vitest';
import { encodeWav } from '../../../server/audio/index.ts';
import { sha256 } from '../../support/files.ts';
import { tone, useAudio } from './harness.ts';

const { toWav } = useAudio();

async function convert(channels, sampleRate, options) {
  const wav = await toWav(encodeWav(channels, sampleRate), { bits16: true, ...options });
  const samples = new Int16Array(new Uint8Array(wav.subarray(44)).buffer);
  return { wav, samples, channels: wav.readUInt16LE(22), rate: wav.readUInt32LE(24) };
}

/** The level of the samples away from both ends, relative to that of `tone`. */
function decibels(samples) {
  const middle = [...samples.subarray(1000, -1000)];
  const rms = Math.sqrt(middle.reduce((sum, value) => sum + value ** 2, 0) / middle.length);
  return 20 * Math.log10(rms / (16384 * Math.SQRT1_2));
}

describe('resampling', () => {
  test.each([
    [44100, 16000],
    [48000, 8000],
    [8000, 192000],
    [22050, 44100],
    [192000, 11025],
  ])('from %i to %i Hz keeps a tone in time, and gives the same bytes again', async (from, rate) => {
    const hertz = 0.4 * Math.min(from, rate) - 3;
    const input = [tone(1, { rate: from, hertz })];
    const { wav, samples, ...shape } = await convert(input, from, { rate });
    expect({ ...shape, length: samples.length }).toEqual({ rate, channels: 1, length: rate });
    const error = tone(1, { rate, hertz }).map((ideal, i) => 32768 * ideal - samples[i]);
    expect(decibels(error)).toBeLessThan(-60);
    expect((await convert(input, from, { rate })).wav.equals(wav)).toBe(true);
  });

  test.each([8010, 8050, 8150, 9000, 15000])('to 16 kHz does not let %i Hz alias', async (hertz) => {
    const { samples } = await convert([tone(1, { rate: 44100, hertz })], 44100, { rate: 16000 });
    expect(decibels(samples)).toBeLessThan(-70);
  });

  test.each([1, 2, 100, 4411])('gives %i samples their length at the new rate', async (length) => {
    const { samples } = await convert([new Float32Array(length).fill(0.5)], 44100, { rate: 16000 });
    expect(samples).toHaveLength(Math.max(1, Math.round((length * 16000) / 44100)));
  });

  test('gives the bytes that earlier releases were exported with', async () => {
    const saw = (period) => Float32Array.from({ length: 9000 }, (_, i) => (i % period) / 256);
    const options = { rate: 16000, mono: true, mutes: [{ start_s: 0.05, end_s: 0.06 }] };
    expect(sha256((await convert([saw(100), saw(37)], 44100, options)).wav)).toMatchInlineSnapshot(
      `"f0ce9831aa66bcd3e32dfbf44d15fb7253bd55d0120eff3cef1e5afafcc9171b"`,
    );
  });

  test('clips its overshoot, and does not wrap it', async () => {
    const step = new Float32Array(4800).fill(-1).fill(1, 2400);
    const { samples } = await convert([step], 48000, { rate: 16000 });
    expect([Math.min(...samples), Math.max(...samples)]).toEqual([-32768, 32767]);
    expect(Math.min(...samples.subarray(801))).toBeGreaterThan(0);
  });
});

test('opposite channels do not cancel in mono', async () => {
  const left = tone(1);
  const { samples, channels } = await convert([left, left.map((value) => -value)], 48000, { mono: true });
  expect(channels).toBe(1);
  expect(decibels(samples)).toBeCloseTo(0, 1);
});

test.each([{}, { rate: 16000, mono: true }, { rate: 96000 }])(
  'a muted stretch is zeros, and leaves no trace beside it, with %o',
  async (format) => {
    const mutes = [
      { start_s: 0.25, end_s: 2.5 },
      { start_s: 2.875, end_s: 9 },
    ];
    const plain = tone(3);
    const voice = (sign) => plain.slice().fill(0.9 * sign, 12_000, 120_000);
    const { wav, samples, rate, channels } = await convert([voice(1), voice(-1)], 48000, {
      ...format,
      mutes,
    });
    const peak = (from, to) =>
      samples
        .subarray(from * rate * channels, to * rate * channels)
        .reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    expect([peak(0.25, 2.5), peak(2.875, 3)]).toEqual([0, 0]);
    expect(Math.min(peak(0.24, 0.25), peak(2.5, 2.51))).toBeGreaterThan(15_000);
    expect((await convert([plain, plain], 48000, { ...format, mutes })).wav.equals(wav)).toBe(true);
  },
);
