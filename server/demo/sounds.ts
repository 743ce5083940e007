import { encodeWav } from '../audio/index.ts';
import { RECIPES } from './sounds/recipes.ts';
import { flat, RATE, Studio } from './sounds/studio.ts';

export type SoundDefect = 'silent' | 'clipped' | 'too_short' | 'noisy';

export const SOUND_SLUGS = Object.keys(RECIPES);

function loudestAt(samples: Float32Array): number {
  let loudest = 0;
  for (let i = 0; i < samples.length; i++) {
    if (Math.abs(samples[i] ?? 0) > Math.abs(samples[loudest] ?? 0)) loudest = i;
  }
  return loudest;
}

function scale(samples: Float32Array, gain: number): void {
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
}

const normalize = (samples: Float32Array, peak: number) =>
  scale(samples, peak / Math.abs(samples[loudestAt(samples)] ?? 1));

/** A 16 kHz mono WAV of 2 to 4 s that sounds like the category. The same arguments give the same bytes. */
export function synthesize(slug: string, seed: number, defect?: SoundDefect): Uint8Array {
  const recipe = RECIPES[slug];
  if (!recipe) throw new Error(`There is no synthetic sound for "${slug}".`);
  const studio = new Studio(
    Math.imul(seed, 0x2c1b3c6d) ^ Math.imul(SOUND_SLUGS.indexOf(slug) + 1, 0x297a2d39),
  );
  const { samples, seconds } = studio;
  recipe(studio);
  normalize(samples, 1);
  const room = defect === 'noisy' ? 0.6 : studio.between(0.002, 0.008);
  studio.noise(0, seconds, flat(studio.between(400, 1200)), 3000, flat(room));
  normalize(samples, defect === 'silent' ? 0.0003 : studio.between(0.25, 0.85));

  if (defect === 'clipped') {
    // Whatever the sound's shape, its loudest 4% end up past full scale.
    const sorted = samples.map(Math.abs).sort();
    scale(samples, 1 / (sorted[Math.floor(sorted.length * 0.96)] ?? 1));
  }
  if (defect !== 'too_short') return encodeWav([samples], RATE);
  const length = Math.floor(studio.between(0.2, 0.4) * RATE);
  const start = Math.max(0, Math.min(samples.length - length, loudestAt(samples) - RATE / 20));
  return encodeWav([samples.subarray(start, start + length)], RATE);
}
