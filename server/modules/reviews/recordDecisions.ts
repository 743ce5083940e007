import { sql } from 'drizzle-orm';
import type { Review, ReviewDecision } from '#contract/api';
import { limits, type DecisionMethod } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { inIds, queryPrepared, updateById, type Db } from '../../db/index.ts';
import { reviews, type ReviewRow, type SubmissionRow } from '../../db/schema/index.ts';
import { voidChecks } from '../checks/index.ts';
import { recordEvent } from '../events/index.ts';
import { creditSql, reverseCredit } from '../ledger/index.ts';
import { markDecidedSql, markUndecided, moveSubmission } from '../submissions/index.ts';
import { reviewColumnsSql } from './queries.ts';

export const decisionValues = (
  at: Date,
  reviewer: Actor,
  { id, decision, reason, notes, review_ms }: ReviewDecision,
) => ({
  id,
  reviewer_id: reviewer.id,
  decision,
  reason: decision === 'reject' ? reason : null,
  notes: notes || null,
  review_ms: typeof review_ms === 'number' ? Math.min(Math.round(review_ms), limits.reviewMs) : null,
  reviewed_at: at.toISOString(),
});

/**
 * Writes the new statuses, the events, the reviews and the contributors' credits, all in one statement. The caller has
 * locked the submissions, and has checked that this reviewer may decide them.
 */
export function recordDecisions(
  tx: Db,
  at: Date,
  reviewer: Actor,
  ids: string[],
  verdict: ReviewDecision,
  { method = 'single', moved_from }: { method?: DecisionMethod; moved_from?: string } = {},
) {
  const { id, decision, reason, notes, review_ms, reviewed_at } = decisionValues(at, reviewer, verdict);
  const query = sql`with ${markDecidedSql(at, reviewer, ids, { id, decision, method })},
    made as (
      insert into reviews (id, submission_id, category_id, reviewer_id, decision, reason, notes, review_ms, reviewed_at, moved_from, method)
      select review_id, id, category_id, ${reviewer.id}, ${decision}, ${reason ?? null},
        ${notes}, ${review_ms}, ${reviewed_at}, ${moved_from ?? null}, ${method}
      from decided returning *),
    credited as (${creditSql(sql`made`)})
    select ${reviewColumnsSql} from made`;
  return queryPrepared<Review>(tx, query);
}

interface Revocation {
  type: 'undone' | 'reopened' | 'overturned';
  /** Who holds the submission afterwards; with null it is pending. */
  holder: string | null;
  note?: string;
}

/** Takes back a decision, along with its move, its credit and its checks. The caller holds the submission's lock. */
export async function revokeReview(
  tx: Db,
  at: Date,
  actor: Actor,
  submission: SubmissionRow,
  review: ReviewRow,
  how: Revocation,
) {
  const revoked = { revoked_at: at.toISOString(), revoked_by: actor.id, revoked_note: how.note };
  await updateById(tx, reviews, review.id, revoked);
  await markUndecided(tx, at, submission.id, how.holder);
  const about = { submission_id: submission.id, user_id: review.reviewer_id };
  await recordEvent(tx, at, actor, {
    type: how.type,
    ...about,
    data: { review_id: review.id, decision: review.decision },
  });
  if (review.moved_from) await moveSubmission(tx, at, actor, submission, review.moved_from);
  await reverseCredit(tx, at, review.id);
  await voidChecks(tx, review);
}

/** Notes can quote what was said in a recording, so they go when it does. */
export async function eraseNotes(tx: Db, submissionIds: string[]) {
  // The `or` is always true. It is there so that PostgreSQL can use the two partial indexes on `submission_id`.
  await tx
    .update(reviews)
    .set({ notes: null, revoked_note: null })
    .where(
      sql`${inIds(reviews.submission_id, submissionIds)} and (revoked_at is null or revoked_at is not null)`,
    );
}
