import { and, eq } from 'drizzle-orm';
import { inIds, type Db } from '../../db/index.ts';
import { confidences, predictions } from '../../db/schema/index.ts';

export async function submissionsScoredBy(db: Db, model: string) {
  const rows = await db
    .select({ id: predictions.submission_id })
    .from(predictions)
    .where(eq(predictions.model, model));
  return rows.map(({ id }) => id);
}

/** Removes one model's predictions for these submissions, which the caller has locked. */
export async function removePredictions(tx: Db, model: string, ids: string[]) {
  await tx
    .delete(predictions)
    .where(and(inIds(predictions.submission_id, ids), eq(predictions.model, model)));
  await tx
    .delete(confidences)
    .where(and(inIds(confidences.submission_id, ids), eq(confidences.model, model)));
}
