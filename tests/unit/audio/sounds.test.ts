import { expect, test } from 'vitest';
import { SOUND_SLUGS, synthesize } from '../../../server/demo/sounds.ts';
import { useAudio } from './harness.ts';

const { inspect } = useAudio();

test.each(SOUND_SLUGS)(
  'a synthetic %s is a clean clip, or has exactly the defect asked for',
  async (slug) => {
    for (const seed of [0, 1, 2]) {
      const clean = await inspect(synthesize(slug, seed));
      expect(clean).toMatchObject({ sample_rate: 16000, channels: 1, flags: [], rendition: null });
      expect(Math.abs(clean.duration_s - 3)).toBeLessThanOrEqual(1);
      for (const defect of ['silent', 'clipped', 'too_short']) {
        expect((await inspect(synthesize(slug, seed, defect))).flags).toEqual([defect]);
      }
    }
  },
);

test('the seed alone decides the bytes', () => {
  expect(Buffer.compare(synthesize('knock', 7), synthesize('knock', 7))).toBe(0);
  expect(Buffer.compare(synthesize('knock', 7), synthesize('knock', 8))).not.toBe(0);
});
