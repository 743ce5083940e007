import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { inIds, type Db } from '../../db/index.ts';
import { checkAnswers, checks, goldClips } from '../../db/schema/index.ts';
import { isOpenSql, released } from './release.ts';

// This is what becomes of checks when an admin corrects a decided recording, or merges its category into another.

const standingReviewSql = (table: string) =>
  sql.raw(
    `(select id from reviews where reviews.submission_id = ${table}.submission_id and revoked_at is null)`,
  );

/** A gold clip stays gold, and its right answer is the corrected decision. */
async function keepGold(tx: Db, submissionIds: string[]) {
  await tx
    .update(goldClips)
    .set({ review_id: standingReviewSql('gold_clips') })
    .where(inIds(goldClips.submission_id, submissionIds));
}

/**
 * The checks of a moved recording showed it in another category, so they end, along with any open disagreement. Gold
 * answers were scored against a decision that was wrong, and are void. Second reviews still count for agreement.
 */
export async function checksFollowMove(tx: Db, submissionIds: string[]) {
  const about = and(inIds(checks.submission_id, submissionIds), isNull(checks.settled_at));
  await keepGold(tx, submissionIds);
  await tx.update(checks).set(released).where(and(about, isOpenSql));
  await tx
    .update(checks)
    .set({ retired: true, void: sql`void or kind = 'gold'` })
    .where(about);
}

/** The checks go on under another contributor, but for that person's own: nobody may judge their own recording. */
export async function checksFollowContributor(tx: Db, submissionIds: string[], contributorId: string | null) {
  const about = and(inIds(checks.submission_id, submissionIds), eq(checks.retired, false));
  await keepGold(tx, submissionIds);
  await tx
    .update(checks)
    .set({ review_id: standingReviewSql('checks') })
    .where(about);
  if (!contributorId) return;
  const theirs = and(about, eq(checks.assigned_reviewer_id, contributorId));
  await tx
    .update(checks)
    .set({ ...released, retired: sql`kind = 'gold'` })
    .where(and(theirs, isOpenSql));
  await tx.update(checks).set({ retired: true, void: true }).where(theirs);
}

/** After a merge the two categories are one, so every check and answer stays as it is, under the other name. */
export async function checksFollowMerge(tx: Db, submissionIds: string[], from: string, category_id: string) {
  const about = inIds(checks.submission_id, submissionIds);
  const theirChecks = tx.select({ id: checks.id }).from(checks).where(about);
  await tx
    .update(checks)
    .set({ category_id })
    .where(and(about, eq(checks.category_id, from)));
  await tx
    .update(checkAnswers)
    .set({ category_id })
    .where(
      and(
        inArray(checkAnswers.submission_id, theirChecks),
        eq(checkAnswers.category_id, from),
        isNull(checkAnswers.revoked_at),
      ),
    );
}
