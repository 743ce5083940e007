import { and, eq, sql } from 'drizzle-orm';
import type { HeardSound } from '#contract/api';
import { builtInModel } from '#contract/predictions';
import { inIds, type Db } from '../../db/index.ts';
import {
  classScores,
  confidences,
  confirmedApprovals,
  predictions,
  trainingExamples,
} from '../../db/schema/index.ts';

export interface NewPrediction {
  submission_id: string;
  best_category_id: string | null;
  /** Where this is left out, what the model heard before stays. */
  heard?: HeardSound[];
  /** The model's confidence, by the id of each category that it scored the recording in. */
  confidences: Record<string, number>;
}

/**
 * Replaces a model's predictions for these submissions, each of which is named once. The caller has locked them, and
 * has left out those that are withdrawn. A team scores only the category that a recording is in now, so its scores for
 * earlier categories stay: they show whether it caught a misfiling.
 */
export async function savePredictions(tx: Db, model: string, rows: NewPrediction[]) {
  const plan = sql`jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
    plan (submission_id uuid, best_category_id uuid, heard jsonb, confidences jsonb)`;
  const heardBefore = sql`(select heard from predictions p where p.submission_id = plan.submission_id and model = ${model})`;
  await tx.execute(sql`
    insert into predictions (submission_id, model, best_category_id, heard)
    select submission_id, ${model}, best_category_id, coalesce(heard, ${heardBefore}, '[]') from ${plan}
    on conflict (submission_id, model) do update set best_category_id = excluded.best_category_id, heard = excluded.heard
    where (predictions.best_category_id, predictions.heard) is distinct from (excluded.best_category_id, excluded.heard)`);
  const ids = rows.map(({ submission_id }) => submission_id);
  if (model === builtInModel)
    await tx
      .delete(confidences)
      .where(and(inIds(confidences.submission_id, ids), eq(confidences.model, model)));
  await tx.execute(sql`
    insert into confidences (submission_id, model, category_id, confidence)
    select submission_id, ${model}, key::uuid, value::float8 from ${plan}, jsonb_each_text(plan.confidences)
    on conflict (submission_id, model, category_id) do update set confidence = excluded.confidence`);
}

/** Removes all that was computed from these recordings, whichever model did it. The caller has locked them. */
export async function erasePredictions(tx: Db, ids: string[]) {
  await tx.delete(predictions).where(inIds(predictions.submission_id, ids));
  await tx.delete(confidences).where(inIds(confidences.submission_id, ids));
  await tx.delete(classScores).where(inIds(classScores.submission_id, ids));
  await tx.delete(trainingExamples).where(inIds(trainingExamples.submission_id, ids));
  await tx.delete(confirmedApprovals).where(inIds(confirmedApprovals.submission_id, ids));
}

/** After a merge the two categories are one, so a score or a confirmation for the first holds for the second. */
export async function predictionsFollowMerge(tx: Db, ids: string[], from: string, into: string) {
  const named = sql`${inIds(sql`submission_id`, ids)} and category_id = ${from}`;
  await tx.execute(sql`with old as (delete from confidences where ${named} returning *)
    insert into confidences (submission_id, model, category_id, confidence)
    select submission_id, model, ${into}, confidence from old on conflict do nothing`);
  await tx.execute(sql`with old as (delete from confirmed_approvals where ${named} returning *)
    insert into confirmed_approvals (submission_id, category_id) select submission_id, ${into} from old on conflict do nothing`);
}
