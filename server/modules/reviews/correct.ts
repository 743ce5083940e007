import { and, eq, or, sql } from 'drizzle-orm';
import { inIds, type Db } from '../../db/index.ts';
import { reviews } from '../../db/schema/index.ts';
import { creditAmounts, reverseCredits } from '../ledger/index.ts';
import { isReviewOfSql } from './recordDecisions.ts';

export interface ReviewCorrection {
  /** The review that stands, and the id for its copy. */
  corrects: string;
  review_id: string;
  /** What the copy earns. */
  amount_minor: number;
}

/**
 * Makes decisions follow their recordings to another category or contributor. Reviews are append-only, so each is
 * revoked and copied, with the same reviewer and time. Its credit is reversed, and the copy gets a new one. After a
 * move the copy has no `moved_from`, so that reopening it leaves the recording where the admin put it.
 */
export async function correctReviews(tx: Db, at: Date, corrections: ReviewCorrection[]) {
  const originals = corrections.map(({ corrects }) => corrects);
  await tx.update(reviews).set({ revoked_at: at.toISOString() }).where(inIds(reviews.id, originals));
  await tx.execute(sql`
    insert into reviews (id, corrects, submission_id, category_id, moved_from, reviewer_id, decision, reason, notes,
      review_ms, listened_ms, reviewed_at, method)
    select plan.review_id, r.id, s.id, s.category_id, case when s.category_id = r.category_id then moved_from end,
      reviewer_id, decision, reason, notes, review_ms, listened_ms, reviewed_at, method
    from json_to_recordset(${JSON.stringify(corrections)}::text::json) plan (corrects uuid, review_id uuid)
    join reviews r on r.id = plan.corrects join submissions s on s.id = r.submission_id`);
  await reverseCredits(tx, at, originals);
  await creditAmounts(tx, at, corrections);
}

/** After a merge the two categories are one, so these submissions' reviews only change its name, and keep their credits. */
export async function reviewsFollowMerge(tx: Db, submissionIds: string[], from: string, into: string) {
  const { category_id, moved_from } = reviews;
  const mergedSql = (column: typeof category_id | typeof moved_from) =>
    sql`case when ${column} = ${from} then ${into}::uuid else ${column} end`;
  await tx
    .update(reviews)
    .set({
      category_id: mergedSql(category_id),
      moved_from: sql`nullif(${mergedSql(moved_from)}, ${mergedSql(category_id)})`,
    })
    .where(and(isReviewOfSql(submissionIds), or(eq(category_id, from), eq(moved_from, from))));
}
