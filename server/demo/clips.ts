import type { ReviewDecision } from '#contract/api';
import type { Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { receive } from '../modules/intake/index.ts';
import { seeded, type Random } from './random.ts';
import { synthesize } from './sounds.ts';

const reasonFor = {
  noisy: 'Excessive background noise',
  clipped: 'Poor quality recording',
  too_short: 'Too short',
  silent: 'Spam',
  misfiled: 'Wrong category',
  copied: 'Duplicate',
} as const;
export type Defect = keyof typeof reasonFor;

const devices = ['iPhone 15', 'Pixel 8', 'Galaxy S24', 'iPhone 13', 'Zoom H1n', 'Redmi Note 13'];
const companies = ['Demo Company A', 'Demo Company B', 'Demo Company C', undefined];
const contributors = Array.from(
  { length: 24 },
  (_, n) => `demo-contributor-${String(n + 1).padStart(2, '0')}@example.com`,
);
const rooms = ['kitchen', 'living room', 'hallway', 'bathroom', 'garage'];
const licenses = ['CC0', 'CC-BY', 'CC0', 'CC-BY', 'CC-BY-NC'];

const lastClean = new Map<string, number>();

/** One clip in this many is misfiled without its reviewer noticing, so that Second Look has something to find. */
const OVERLOOKED_EVERY = 23;

export interface Clip {
  id: string;
  number: number;
  /** The slug of the category that it really sounds like. */
  sound: string;
  /** The fault that a reviewer would catch. */
  defect?: Defect;
  isOverlooked: boolean;
}

function audioOf({ sound, number, defect, isOverlooked }: Omit<Clip, 'id'>) {
  if (defect === 'misfiled' || isOverlooked) return synthesize(sound, number);
  if (defect === 'copied') return synthesize(sound, lastClean.get(sound) ?? number);
  if (!defect) lastClean.set(sound, number);
  return synthesize(sound, number, defect);
}

/** Sends in one synthesized recording, about one in five with a fault that a reviewer would catch. */
export function submitClip(ctx: Context, random: Random, slugs: string[], number: number): Promise<Clip> {
  const category = random.pick(slugs);
  const defect = random.next() < 0.2 ? random.pick(Object.keys(reasonFor) as Defect[], 1.3) : undefined;
  const isOverlooked = !defect && number % OVERLOOKED_EVERY === 0;
  const others = slugs.filter((slug) => slug !== category);
  let sound = category;
  if (defect === 'misfiled') sound = random.pick(others);
  else if (isOverlooked) sound = seeded(number).pick(others);
  const clip = { number, sound, defect, isOverlooked };
  const wav = audioOf(clip);
  const spread = random.next() * random.next();
  const contributor = random.pick(contributors, 1.6);
  const fields = {
    category,
    contributor,
    company: random.pick(companies, 1.3),
    external_id: `demo-${number}`,
    ai_confidence:
      Math.round(100 * (defect || isOverlooked ? 0.12 + 0.8 * spread : 0.98 - 0.7 * spread)) / 100,
    device_info: { model: random.pick(devices, 1.6) },
    submission_metadata: {
      synthetic: true,
      room: random.pick(rooms),
      license: licenses[number % licenses.length],
      author: `Synthetic recordist ${contributors.indexOf(contributor) + 1}`,
      distance_m: random.pick([0.5, 1, 2, 5]),
    },
  };
  return withTempDir(ctx.tempRoot, async (temp) => {
    const audio = { ...(await temp.save([wav])), name: `synthetic-${category}-${number}.wav` };
    const { id } = await receive(ctx, null, temp, { audio, images: [], fields });
    return { ...clip, id: orNotFound(id, 'Submission') };
  });
}

export function verdictOn(random: Random, defect: Defect | undefined, strictness: number): ReviewDecision {
  const review_ms = 3500 + 14_000 * random.next() * random.next();
  if (defect && random.next() < 0.92) return { decision: 'reject', reason: reasonFor[defect], review_ms };
  if (random.next() < strictness)
    return {
      decision: 'reject',
      reason: 'Other',
      notes: 'Synthetic note: the sound ends too early.',
      review_ms,
    };
  return { decision: 'approve', review_ms };
}
