import { eq, sql } from 'drizzle-orm';
import type { ReviewDecision } from '#contract/api';
import { can } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { isUniqueViolation, singleRow, type Db } from '../../db/db.ts';
import { reviewAliases, submissionDetails } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { findCategory } from '../categories/index.ts';
import { answerCheck, changeQueue, lockCheck, offerSecondReview } from '../checks/index.ts';
import { readPolicy } from '../settings/index.ts';
import { lockSubmission, moveSubmission } from '../submissions/index.ts';
import { currentReview, loadReviewsAndAnswers } from './queries.ts';
import { decisionValues, recordDecisions } from './recordDecisions.ts';

/** A browser reports the playing position only a few times a second. */
const LISTENING_SLACK_MS = 300;

const idTaken = () => new Refusal('conflict', 'This id belongs to another decision.');

/** The decision that a client's id already stands for, whatever became of it. */
async function sentBefore(tx: Db, reviewer: Actor, id: string, clientId: string) {
  const known = sql`coalesce((select review_id from review_aliases where id = ${clientId}), ${clientId})`;
  const [review] = await loadReviewsAndAnswers(tx, sql`id = ${known}`);
  if (review && (review.reviewer_id !== reviewer.id || review.submission_id !== id)) throw idTaken();
  return review;
}

async function requireListening(tx: Db, submissionId: string, seconds: number, heardMs: number) {
  const { duration_s } = submissionDetails;
  const clip = singleRow(
    await tx
      .select({ duration_s })
      .from(submissionDetails)
      .where(eq(submissionDetails.submission_id, submissionId)),
  );
  if (!heardMs || heardMs + LISTENING_SLACK_MS < 1000 * Math.min(seconds, clip.duration_s))
    throw new Refusal(
      'invalid',
      `Listen for at least ${seconds} s, or to the end, before approving.`,
      'listened_ms',
    );
}

/** The category that an approval moves the clip to, if it does. */
export async function destinationOf(
  tx: Db,
  { decision, category_id }: Pick<ReviewDecision, 'decision' | 'category_id'>,
  current: string,
) {
  if (!category_id || category_id === current) return undefined;
  if (decision !== 'approve')
    throw new Refusal('invalid', 'Only an approval can move a recording.', 'category_id');
  const category = await findCategory(tx, category_id);
  if (!category || category.archived_at)
    throw new Refusal('invalid', 'That category does not exist, or is archived.', 'category_id');
  return category_id;
}

/** `id` is a submission's or a check's. Both go through the same rules, so that no answer tells them apart. */
async function decideIn(ctx: Context, tx: Db, reviewer: Actor, id: string, verdict: ReviewDecision) {
  const admin = can(reviewer.role, 'manage');
  const submission = await lockSubmission(tx, id);
  const check = submission || admin ? undefined : await lockCheck(tx, id);
  const clip = orNotFound(submission ?? check, 'Submission');
  const resent = verdict.id && (await sentBefore(tx, reviewer, id, verdict.id));
  if (resent) return resent;

  const earlier = clip.decided_at ? await currentReview(tx, id) : undefined;
  const mine = earlier?.reviewer_id === reviewer.id;
  if (mine && earlier.decision === verdict.decision) {
    if (verdict.id) await tx.insert(reviewAliases).values({ id: verdict.id, review_id: earlier.id });
    return earlier;
  }
  if (clip.status === 'withdrawn') throw new Refusal('conflict', 'This recording has been withdrawn.');
  if (!mine && !admin && clip.assigned_reviewer_id !== reviewer.id)
    throw new Refusal('forbidden', 'This submission is not assigned to you.');
  if (earlier)
    throw new Refusal('conflict', `This submission was already ${clip.status} by ${earlier.reviewer.email}.`);
  if (submission?.contributor_id === reviewer.id)
    throw new Refusal('forbidden', 'You cannot review your own recording.');

  const policy = await readPolicy(tx);
  if (verdict.decision === 'approve' && policy.min_listen_seconds)
    await requireListening(
      tx,
      check?.submission_id ?? id,
      policy.min_listen_seconds,
      verdict.listened_ms ?? 0,
    );
  const destination = await destinationOf(tx, verdict, clip.category_id);

  const at = ctx.now();
  if (check) {
    const answer = {
      ...decisionValues(at, reviewer, verdict),
      submission_id: id,
      category_id: destination ?? clip.category_id,
    };
    await answerCheck(tx, at, reviewer, check, answer);
    return orNotFound(await currentReview(tx, id), 'Review');
  }
  if (destination) await moveSubmission(tx, at, reviewer, clip, destination);
  const review = singleRow(
    await recordDecisions(tx, at, reviewer, [id], verdict, destination && clip.category_id),
  );
  await offerSecondReview(ctx, tx, review.id, policy.second_review_percent);
  return review;
}

export function decide(ctx: Context, reviewer: Actor, id: string, verdict: ReviewDecision) {
  const work = (tx: Db) => decideIn(ctx, tx, reviewer, id, verdict);
  // An admin can decide a recording out of someone else's queue. A reviewer's own decision needs no lock.
  const decision = can(reviewer.role, 'manage') ? changeQueue(ctx, work) : ctx.db.transaction(work);
  return decision.catch((error: unknown) => {
    throw verdict.id && isUniqueViolation(error) ? idTaken() : error;
  });
}
