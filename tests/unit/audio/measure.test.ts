import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { encodeWav } from '../../../server/audio/index.ts';
import { renditionShape } from '../../../server/audio/rendition.ts';
import { fixture, tone, useAudio } from './harness.ts';
import { bytesOf, chunk, floatWav, formatChunk, riff } from './wavFiles.ts';

const { inspect, toWav } = useAudio();
const at = (decibels, seconds) => tone(seconds, { amplitude: 10 ** (decibels / 20) });
const join = (...parts) => new Float32Array(Buffer.concat(parts.map(bytesOf)).buffer);

describe('loudness', () => {
  test.each([16000, 44100, 48000, 96000])('a full-scale 997 Hz tone is -3.01 LUFS at %i Hz', async (rate) => {
    const result = await inspect(encodeWav([tone(2, { rate, amplitude: 1 })], rate));
    expect(Math.abs(result.loudness_lufs - -3.01)).toBeLessThan(0.1);
  });

  test('quiet passages are gated out', async () => {
    const samples = join(at(-36, 3), at(-23, 20), at(-36, 3));
    const result = await inspect(encodeWav([samples, samples], 48000));
    expect(Math.abs(result.loudness_lufs - -23)).toBeLessThan(0.1);
  });

  test('the LFE channel does not count', async () => {
    const channels = Array.from({ length: 6 }, (_, channel) => at(channel === 3 ? -6 : -200, 1));
    expect(await inspect(encodeWav(channels, 48000))).toMatchObject({ peak_dbfs: -6, loudness_lufs: null });
  });
});

test.each([
  ['just above -60 dBFS', at(-59.9, 1), []],
  ['just below -60 dBFS', at(-60.1, 1), ['silent']],
  ['1% at full scale', at(-6, 1).fill(-1, 0, 480), ['clipped']],
  ['just under 1% at full scale', at(-6, 1).fill(-1, 0, 479), []],
  ['one sample over +1 dBFS', at(-6, 1).fill(1.13, 0, 1), ['clipped']],
  ['one sample under +1 dBFS', at(-6, 1).fill(1.12, 0, 1), []],
  ['half a second', at(-6, 0.5), []],
  ['less than half a second', at(-6, 0.49), ['too_short']],
])('flags of %s', async (_, samples, flags) => {
  expect((await inspect(floatWav(samples))).flags).toEqual(flags);
});

test('8-bit audio clips at its own full scale', async () => {
  const wav = riff(formatChunk({ bits: 8 }), chunk('data', Buffer.alloc(48000, 128).fill(255, 0, 500)));
  expect((await inspect(wav)).flags).toEqual(['clipped']);
});

test('digital silence has no levels and no fingerprint', async () => {
  const result = await inspect(floatWav(new Float32Array(48000)));
  expect(result).toMatchObject({ peak_dbfs: null, rms_dbfs: null, loudness_lufs: null, fingerprint: null });
  expect(result.peaks).toEqual(new Uint8Array(400));
});

test('NaN and infinity do not spread into the figures or reach the browser', async () => {
  const result = await inspect(floatWav(at(-6, 1).fill(NaN, 5, 9).fill(-Infinity, 99, 100)));
  expect(result).toMatchObject({ peak_dbfs: 0, flags: [], rendition: { ext: 'wav' } });
  expect(result.rms_dbfs).toBeCloseTo(-9.01, 1);
  expect(result.loudness_lufs).toBeCloseTo(-9.01, 1);
});

test("the waveform is scaled to the clip's own peak", async () => {
  const { peaks } = await inspect(floatWav(join(at(-40, 3), at(-20, 1))));
  expect(peaks).toHaveLength(400);
  expect(Math.max(...peaks.subarray(0, 299))).toBeLessThanOrEqual(26);
  expect(Math.min(...peaks.subarray(301))).toBe(255);
});

test('a rendition gives up stereo, then rate, to stay under 100 MB', () => {
  const original = { sampleRate: 192000, channels: 2 };
  expect(renditionShape(original, 60)).toEqual({ sampleRate: 48000, channels: 2 });
  expect(renditionShape(original, 900)).toEqual({ sampleRate: 48000, channels: 1 });
  expect(renditionShape(original, 1800)).toEqual({ sampleRate: 24000, channels: 1 });
});

describe('export to WAV', () => {
  test.each([
    ['16-bit', Buffer.from(encodeWav([at(-6, 1), at(-12, 1)], 48000))],
    [
      '24-bit',
      riff(formatChunk({ bits: 24 }), chunk('data', Buffer.alloc(3 * 4801, 'any \xff bytes', 'latin1'))),
    ],
    ['floats over full scale', floatWav(at(3, 1))],
    ['audio too long to keep in memory', Buffer.from(encodeWav([at(-6, 90)], 48000))],
  ])('keeps %s exactly', async (_, wav) => {
    expect((await toWav(wav)).equals(wav)).toBe(true);
  });

  test('decodes FLAC to the samples it was made from', async () => {
    expect((await toWav(fixture('tone.flac'))).equals(await toWav(readFileSync(fixture('pcm.mka'))))).toBe(
      true,
    );
  });

  test('clamps to 16 bits on request', async () => {
    const wav = await toWav(floatWav(at(3, 1)), { bits16: true });
    expect(wav).toHaveLength(44 + 2 * 48000);
    expect(await inspect(wav)).toMatchObject({ peak_dbfs: 0, flags: ['clipped'] });
  });
});
