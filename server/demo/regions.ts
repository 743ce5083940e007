import { isSound, type Region } from '#contract/regions';
import { encodeWav } from '../audio/index.ts';
import type { Actor, Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { findCategoryByName } from '../modules/categories/index.ts';
import { changeRegions } from '../modules/corrections/index.ts';
import { receive } from '../modules/intake/index.ts';
import { autoAssign } from '../modules/queue/index.ts';
import { decide } from '../modules/reviews/index.ts';
import { findSubmission } from '../modules/submissions/index.ts';
import { seeded } from './random.ts';
import { RECIPES } from './sounds/recipes.ts';
import { RATE, Studio } from './sounds/studio.ts';

const SECONDS = 6;
/** A yell stands in for a voice, which the reviewer mutes. */
const VOICE = 'yell';
const MUTE_MARGIN_S = 0.1;

/** Each sound is a category's slug, with the times at which it starts and ends. The first is what the scene is filed as. */
type Scene = [sound: string, start_s: number, end_s: number][];

const scenes: Scene[] = [
  [['knock', 2.2, 3.4]],
  [
    ['doorbell', 0.5, 2.3],
    [VOICE, 3.6, 5.2],
  ],
  [
    ['dog-sounds', 0.4, 1.4],
    ['doorbell', 1.7, 3.1],
    ['dog-sounds', 3.3, 4.2],
    [VOICE, 4.6, 5.7],
  ],
];

/** In this scene the reviewer misses the voice. */
const MISSED = 1;

/** A quiet room, with each of the scene's sounds at its time. */
function audioOf(scene: Scene, seed: number) {
  const random = seeded(seed);
  const samples = Float32Array.from({ length: SECONDS * RATE }, () => 0.006 * (random.next() - 0.5));
  for (const [place, [sound, start_s, end_s]] of scene.entries()) {
    const studio = new Studio(seed + 100 * place);
    RECIPES[sound]?.(studio);
    const onset = studio.samples.findIndex((sample) => sample !== 0);
    const part = studio.samples.subarray(onset, onset + (end_s - start_s) * RATE);
    const peak = part.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const fadeOut = (n: number) => Math.min(1, (part.length - n) / (RATE / 20));
    samples.set(
      part.map((sample, n) => (0.6 * fadeOut(n) * sample) / peak),
      Math.round(start_s * RATE),
    );
  }
  return encodeWav([samples], RATE);
}

async function regionsIn(ctx: Context, scene: Scene, filedAs: string) {
  const regions: Region[] = [];
  for (const [sound, start_s, end_s] of scene) {
    const other = sound === filedAs ? undefined : await findCategoryByName(ctx.db, sound);
    regions.push(
      sound === VOICE
        ? { kind: 'mute', category_id: null, start_s: start_s - MUTE_MARGIN_S, end_s: end_s + MUTE_MARGIN_S }
        : { kind: 'sound', category_id: other?.id ?? null, start_s, end_s },
    );
  }
  return regions;
}

/**
 * The latest recordings are approved with regions: a marked sound, a muted voice, and another category. Returns the
 * edit by which the admin later mutes the voice that a reviewer missed.
 */
export async function playRegions(ctx: Context, admin: Actor, reviewers: Actor[]) {
  let muteMissedVoice = () => Promise.resolve();
  for (const [place, scene] of scenes.entries()) {
    const number = 2001 + place;
    const category = scene[0]?.[0] ?? '';
    const fields = {
      category,
      contributor: 'demo-contributor-02@example.com',
      external_id: `demo-${number}`,
      ai_confidence: 0.88,
      device_info: { model: 'Pixel 8' },
      submission_metadata: { synthetic: true, license: 'CC0' },
    };
    const id = await withTempDir(ctx.tempRoot, async (temp) => {
      const audio = {
        ...(await temp.save([audioOf(scene, number)])),
        name: `synthetic-regions-${category}-${number}.wav`,
      };
      return orNotFound((await receive(ctx, null, temp, { audio, images: [], fields })).id, 'Submission');
    });
    await autoAssign(ctx, admin, [id]);
    const holder = (await findSubmission(ctx.db, id))?.assigned_reviewer_id;
    const regions = await regionsIn(ctx, scene, category);
    const marked = place === MISSED ? regions.filter(isSound) : regions;
    if (place === MISSED)
      muteMissedVoice = () => changeRegions(ctx, admin, id, { regions, shown_regions: marked });
    await decide(ctx, reviewers.find((person) => person.id === holder) ?? admin, id, {
      decision: 'approve',
      review_ms: 15_000,
      regions: marked,
    });
  }
  return muteMissedVoice;
}
