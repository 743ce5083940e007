import type { Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { allCategories, soundsOf } from '../modules/categories/index.ts';
import { savePredictions } from '../modules/predictions/index.ts';
import { findSubmission } from '../modules/submissions/index.ts';
import type { Clip } from './clips.ts';
import { seeded } from './random.ts';

/** No model made these predictions. They follow from what each clip was synthesized as, and the name says so. */
const demoModel = 'synthetic-demo';

const rounded = (value: number) => Math.round(100 * value) / 100;

/** Gives a clip the prediction of a good model, which now and then doubts one that is rightly filed. */
export async function predictClip(ctx: Context, { id, number, sound, defect }: Clip) {
  const random = seeded(number);
  const between = (low: number, high: number) => rounded(low + (high - low) * random.next());
  const { category_id, duration_s } = orNotFound(await findSubmission(ctx.db, id), 'Submission');
  const actual = (await allCategories(ctx.db)).find(({ slug }) => slug === sound);
  const best = defect === 'silent' ? undefined : actual;

  const labels = best ? soundsOf(best, []).slice(0, 2) : ['Silence'];
  if (defect === 'noisy') labels.push('Noise');
  const heard = labels.map((label, rank) => ({
    label,
    score: rounded(between(0.75, 0.97) / (1 + rank / 2)),
    start_s: rounded((duration_s ?? 0) * (rank ? between(0.2, 0.45) : between(0, 0.1))),
    end_s: rounded((duration_s ?? 0) * (rank ? between(0.6, 0.8) : between(0.85, 0.99))),
  }));

  let confidence = between(0.82, 0.99);
  if (best?.id !== category_id) confidence = between(0.02, 0.2);
  else if (defect === 'noisy' || random.next() < 0.04) confidence = between(0.35, 0.7);
  const confidences = { [category_id]: confidence };
  await ctx.db.transaction((tx) =>
    savePredictions(tx, demoModel, [
      { submission_id: id, best_category_id: best?.id ?? null, heard, confidences },
    ]),
  );
}
