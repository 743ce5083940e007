import type { Actor, Context } from '../../context.ts';
import { mapBatches } from '../../db/index.ts';
import { Refusal } from '../../errors.ts';
import { quoted } from '../../manifests/plan.ts';
import { recordEvent } from '../events/index.ts';
import { removePredictions, submissionsScoredBy } from '../predictions/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { refuseBuiltInName } from './modelName.ts';

/** Removes every score of one of a team's own models, such as one whose name was mistyped. */
export async function removeScores(ctx: Context, actor: Actor | null, model: string) {
  refuseBuiltInName(model);
  const ids = await submissionsScoredBy(ctx.db, model);
  if (!ids.length) throw Refusal.notFound(`There are no scores of a model ${quoted(model)}.`);
  const data = { name: model, count: ids.length };
  await mapBatches(ids, (batch) =>
    ctx.db.transaction(async (tx) => {
      await lockSubmissions(tx, batch);
      await removePredictions(tx, model, batch);
      if (batch[0] === ids[0]) await recordEvent(tx, ctx.now(), actor, { type: 'scores_removed', data });
    }),
  );
  return { model, removed: ids.length };
}
