import { sql } from 'drizzle-orm';
import type { Review, ReviewDecision } from '#contract/api';
import { limits, type DecisionMethod } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { idsOf, inIds, queryPrepared, type Db } from '../../db/index.ts';
import { reviews, type ReviewRow } from '../../db/schema/index.ts';
import { voidChecks } from '../checks/index.ts';
import { recordEvent } from '../events/index.ts';
import { creditSql, reverseCredits } from '../ledger/index.ts';
import { markDecidedSql, markUndecided, moveSubmissions } from '../submissions/index.ts';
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
  const heard = verdict.listened_ms ?? null;
  const listened_ms = heard && Math.min(Math.ceil(heard), 1000 * limits.audioSeconds);
  const query = sql`with ${markDecidedSql(at, reviewer, ids, { id, decision, method })},
    made as (
      insert into reviews (id, submission_id, category_id, reviewer_id, decision, reason, notes, review_ms, reviewed_at, moved_from, method, listened_ms)
      select review_id, id, category_id, ${reviewer.id}, ${decision}, ${reason ?? null},
        ${notes}, ${review_ms}, ${reviewed_at}, ${moved_from ?? null}, ${method}, ${listened_ms}
      from decided returning *),
    credited as (${creditSql(sql`made`)})
    select ${reviewColumnsSql} from made`;
  return queryPrepared<Review>(tx, query);
}

interface Revocation {
  type: 'undone' | 'reopened' | 'overturned';
  /** Who holds the submissions afterwards; with null they are pending. */
  holder: string | null;
  note?: string;
  method?: DecisionMethod;
}

/** Takes back decisions, along with their moves, credits and checks. The caller holds the submissions' locks. */
export async function revokeReviews(tx: Db, at: Date, actor: Actor, standing: ReviewRow[], how: Revocation) {
  const { type, holder, note, method } = how;
  await tx
    .update(reviews)
    .set({ revoked_at: at.toISOString(), revoked_by: actor.id, revoked_note: note })
    .where(inIds(reviews.id, idsOf(standing)));
  await markUndecided(
    tx,
    at,
    standing.map((review) => review.submission_id),
    holder,
  );
  const events = standing.map(({ id, submission_id, reviewer_id, decision }) => ({
    type,
    submission_id,
    user_id: reviewer_id,
    data: { review_id: id, decision, ...(method && { method }) },
  }));
  await recordEvent(tx, at, actor, events);
  const moves = standing.flatMap(({ submission_id: id, category_id: from, moved_from: to }) =>
    to ? { id, from, to } : [],
  );
  await moveSubmissions(tx, at, actor, moves);
  await reverseCredits(tx, at, idsOf(standing));
  await voidChecks(tx, standing);
}

/** Whether a review is of one of these submissions. The `or` is always true, but lets PostgreSQL use both partial indexes. */
export const isReviewOfSql = (submissionIds: string[]) =>
  sql`(${inIds(reviews.submission_id, submissionIds)} and (revoked_at is null or revoked_at is not null))`;

/** Notes can quote what was said in a recording, so they go when it does. */
export async function eraseNotes(tx: Db, submissionIds: string[]) {
  await tx.update(reviews).set({ notes: null, revoked_note: null }).where(isReviewOfSql(submissionIds));
}
