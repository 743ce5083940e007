import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import { limits } from '#contract/constants';
import type { Actor, Context } from '../../context.ts';
import { findById, singleRow, type Db } from '../../db/index.ts';
import {
  checkAnswers,
  checks,
  reviewAliases,
  reviews,
  type ReviewRow,
  type SubmissionRow,
} from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { changeQueue, lockCheck, revokeAnswer } from '../checks/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { activeReviewers, findUser } from '../users/index.ts';
import { undoSettlement } from './disagreements/undoSettlement.ts';
import { hasIdSql, latestDecisionIds, loadReviewsAndAnswers } from './queries.ts';
import { revokeReviews } from './recordDecisions.ts';

const withdrawn = () => Refusal.conflict('This recording has been withdrawn.');
const adminActed = () => Refusal.conflict('An admin has since acted on this recording.');

const present = async (tx: Db, id: string) => singleRow(await loadReviewsAndAnswers(tx, hasIdSql([id])));

/** An undone submission goes back to whoever held it before the decision, if they may still hold it. */
async function holderAfterUndo(
  ctx: Context,
  tx: Db,
  { assigned_reviewer_id, contributor_id }: SubmissionRow,
) {
  const held = contributor_id && (await findUser(tx, contributor_id))?.on_hold;
  const reviewing = (await activeReviewers(tx, ctx.config)).some(({ id }) => id === assigned_reviewer_id);
  return reviewing && !held ? assigned_reviewer_id : null;
}

async function undoReview(ctx: Context, tx: Db, reviewer: Actor, review: ReviewRow) {
  const submission = singleRow(await lockSubmissions(tx, [review.submission_id]));
  if (submission.withdrawn_at) throw withdrawn();
  const settled = await tx
    .select()
    .from(checks)
    .where(and(eq(checks.submission_id, submission.id), isNotNull(checks.settled_at)));
  if (settled.some(({ review_id }) => review_id === review.id)) throw adminActed();
  const settlement = settled.find(({ settled_review_id }) => settled_review_id === review.id);
  if (settlement) return undoSettlement(tx, ctx.now(), reviewer, submission, settlement);
  const holder = await holderAfterUndo(ctx, tx, submission);
  await revokeReviews(tx, ctx.now(), reviewer, [review], { type: 'undone', holder });
}

async function undoAnswer(
  ctx: Context,
  tx: Db,
  reviewer: Actor,
  answer: { id: string; submission_id: string },
) {
  const check = orNotFound(await lockCheck(tx, answer.submission_id), 'Decision');
  if (check.retired) throw adminActed();
  await revokeAnswer(tx, ctx.now(), reviewer, check, answer.id);
}

// Everything that takes a decision back holds the assignment lock, so what is read here cannot go stale.
export const undo = (ctx: Context, reviewer: Actor, knownAs: string) =>
  changeQueue(ctx, async (tx) => {
    // A client that repeated a decision under a new id knows it only by that one.
    const alias = await findById(tx, reviewAliases, knownAs);
    const id = alias?.review_id ?? knownAs;
    const review = await findById(tx, reviews, id);
    const made = review ?? orNotFound(await findById(tx, checkAnswers, id), 'Decision');
    if (made.reviewer_id !== reviewer.id)
      throw Refusal.forbidden('Only your own decisions can be taken back.');
    if (made.revoked_by === reviewer.id) return present(tx, id);
    if (made.revoked_at) throw adminActed();
    if (!(await latestDecisionIds(tx, reviewer.id)).includes(id))
      throw Refusal.conflict(
        `Only your last ${limits.undoable} decisions can be taken back. Ask an admin to reopen it.`,
      );

    if (review) await undoReview(ctx, tx, reviewer, review);
    else await undoAnswer(ctx, tx, reviewer, made);
    return present(tx, id);
  });

export const reopen = (ctx: Context, admin: Actor, submissionId: string, note: string) =>
  changeQueue(ctx, async (tx) => {
    const submission = orNotFound((await lockSubmissions(tx, [submissionId]))[0], 'Submission');
    if (submission.withdrawn_at) throw withdrawn();
    const [review] = await tx
      .select()
      .from(reviews)
      .where(and(eq(reviews.submission_id, submissionId), isNull(reviews.revoked_at)));
    if (!review) throw Refusal.conflict('This submission has not been decided.');
    await revokeReviews(tx, ctx.now(), admin, [review], { type: 'reopened', holder: null, note });
    return present(tx, review.id);
  });
