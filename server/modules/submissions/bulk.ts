import { and, sql, type SQL } from 'drizzle-orm';
import { limits } from '#contract/constants';
import { idsOf, inIds, yieldToRequests, type Db } from '../../db/index.ts';
import { submissions, type SubmissionRow } from '../../db/schema/index.ts';
import { lockSubmissions } from './transitions.ts';

// These are the steps that bulk actions on submissions share.

/** Builds the result of a bulk action. `reasons` has every id, with the reason for refusing it where there is one. */
export const bulkResult = (reasons: Map<string, string | undefined>) => ({
  successful_ids: [...reasons].flatMap(([id, reason]) => (reason ? [] : [id])),
  failed: [...reasons].flatMap(([submission_id, reason]) => (reason ? [{ submission_id, reason }] : [])),
});
export type BulkResult = ReturnType<typeof bulkResult>;

/** Locks these submissions and validates each, oldest first. `validate` returns a reason to refuse one, or nothing. */
export async function lockAndValidate(
  tx: Db,
  ids: string[],
  validate: (row: SubmissionRow) => string | undefined,
) {
  const reasons = new Map<string, string | undefined>(ids.map((id) => [id, 'Submission not found.']));
  for (const row of await lockSubmissions(tx, ids))
    reasons.set(row.id, row.withdrawn_at ? 'It has been withdrawn.' : validate(row));
  return bulkResult(reasons);
}

/** Sorts ids by submission time and drops repeats. Unknown ids come last. */
export async function sortOldestFirst(db: Db, ids: string[]) {
  const { id, submitted_at } = submissions;
  const known = await db.select({ id }).from(submissions).where(inIds(id, ids)).orderBy(submitted_at, id);
  return [...new Set([...idsOf(known), ...ids])];
}

/** Yields the ids that match in batches, oldest first. Rows may change between batches. */
export async function* submissionIdBatches(db: Db, where: SQL | undefined, size: number = limits.batchIds) {
  const { id, submitted_at } = submissions;
  let after: SQL | undefined;
  while (true) {
    const batch = await db
      .select({ id, submitted_at })
      .from(submissions)
      .where(and(where, after))
      .orderBy(submitted_at, id)
      .limit(size);
    const last = batch.at(-1);
    if (!last) return;
    yield idsOf(batch);
    await yieldToRequests();
    after = sql`(${submitted_at}, ${id}) > (${last.submitted_at}, ${last.id})`;
  }
}
