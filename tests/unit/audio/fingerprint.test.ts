import { describe, expect, test } from 'vitest';
import { Fingerprinter } from '../../../server/audio/fingerprint/fingerprinter.ts';
import { isSimilar } from '../../../server/audio/index.ts';
import { Resampler } from '../../../server/audio/resample.ts';
import { SOUND_SLUGS, synthesize } from '../../../server/demo/sounds.ts';
import { hasShared, shared } from '../../support/shared.ts';
import { useAudio } from './harness.ts';

const { inspect } = useAudio();

const samplesOf = (slug, seed) =>
  Float32Array.from(
    new Int16Array(new Uint8Array(synthesize(slug, seed)).buffer, 44),
    (value) => value / 32768,
  );

function fingerprintOf(pieces, rate = 16000) {
  const fingerprinter = new Fingerprinter(rate);
  for (const piece of pieces) fingerprinter.push([piece]);
  return fingerprinter.finish();
}

const finds = (query, stored) =>
  stored.keys.some((key) => query.probes.includes(key)) && isSimilar(query.data, stored.data);

test.each(SOUND_SLUGS)('a cut, padded, quieter and resampled %s is found, in either order', (slug) => {
  const samples = samplesOf(slug, 1);
  const altered = new Resampler(16000, 22050).push(samples.slice(3001, -2000).map((value) => value / 10));
  const [original, copy] = [
    fingerprintOf([samples]),
    fingerprintOf([new Float32Array(7777), altered], 22050),
  ];
  expect([finds(copy, original), finds(original, copy)]).toEqual([true, true]);
});

test.each(SOUND_SLUGS)('other takes of %s are not duplicates', (slug) => {
  const takes = Array.from({ length: 12 }, (_, seed) => fingerprintOf([samplesOf(slug, seed)]));
  expect(takes.filter((take, i) => takes.slice(0, i).some((earlier) => finds(take, earlier)))).toHaveLength(
    0,
  );
});

test('a long clip has a fingerprint of the same size, and half of it is found', () => {
  const parts = Array.from({ length: 60 }, (_, seed) => samplesOf(SOUND_SLUGS[seed % 12], seed));
  const whole = fingerprintOf(parts);
  expect(whole.keys).toHaveLength(32);
  expect(whole.keys.every((key) => key === (key | 0))).toBe(true);
  expect(whole.data).toHaveLength(480);
  expect(finds(fingerprintOf(parts.slice(15, 45)), whole)).toBe(true);
});

test('a silent clip has no fingerprint', async () => {
  expect((await inspect(synthesize('siren', 1, 'silent'))).fingerprint).toBeNull();
});

describe.skipIf(!hasShared)('on real audio', () => {
  const of = async (...file) => (await inspect(shared(...file))).fingerprint;

  test.each(['cbr.mp3', 'opus.opus', 'raw.aac', 'mu-law.wav', 'ima-adpcm.wav', 'browser-no-duration.webm'])(
    '%s is found as a copy of its source, and of no other dog',
    async (name) => {
      const copy = await of('formats', name);
      expect(finds(copy, await of('recordings', 'dog-sounds', '1-30226-A.ogg'))).toBe(true);
      expect(isSimilar(copy.data, (await of('recordings', 'dog-sounds', '1-110389-A.ogg')).data)).toBe(false);
    },
  );
});
