import { sql } from 'drizzle-orm';
import { Review, type ReviewDecision } from '#contract/api';
import { can } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { isUniqueViolation, singleRow, type Db } from '../../db/index.ts';
import { reviewAliases } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { requireOpenCategory, survivingCategoryId } from '../categories/index.ts';
import { answerCheck, changeQueue, offerSecondReview } from '../checks/index.ts';
import { durationOf } from '../media/index.ts';
import { requireKnownReason, requireUsableReason } from '../reasons/index.ts';
import { addMutes, markRegions } from '../regions/index.ts';
import { readPolicy } from '../settings/index.ts';
import { findSubmission, getQueueItem, moveSubmission, type QueueItem } from '../submissions/index.ts';
import { currentReview, loadReviewsAndAnswers } from './queries.ts';
import { decisionValues, recordDecisions } from './recordDecisions.ts';

/** A browser reports the playing position only a few times a second. */
const LISTENING_SLACK_MS = 300;

/** A decision with an id may have waited in an outbox, so it may still have a reason that was archived this recently. */
const OUTBOX_MS = 7 * 86_400_000;

const idTaken = () => Refusal.conflict('This id belongs to another decision.');

/** A client may give a decision an id, so that resending is safe. This finds that decision, even if it was undone. */
async function findResent(tx: Db, reviewer: Actor, id: string, clientId: string) {
  const known = sql`coalesce((select review_id from review_aliases where id = ${clientId}), ${clientId})`;
  const [review] = await loadReviewsAndAnswers(tx, sql`id = ${known}`);
  if (review && (review.reviewer_id !== reviewer.id || review.submission_id !== id)) throw idTaken();
  return review;
}

async function requireListening(tx: Db, submissionId: string, seconds: number, heardMs: number) {
  const required = 1000 * Math.min(seconds, await durationOf(tx, submissionId));
  if (!heardMs || heardMs + LISTENING_SLACK_MS < required)
    throw Refusal.invalid(
      `Listen for at least ${seconds} s, or to the end, before approving.`,
      'listened_ms',
    );
}

/** Validates and returns the category that an approval moves the recording to, if it moves it. */
export async function destinationOf(
  tx: Db,
  { decision, category_id }: Pick<ReviewDecision, 'decision' | 'category_id'>,
  current: string,
) {
  if (!category_id || category_id === current) return undefined;
  if (decision !== 'approve') throw Refusal.invalid('Only an approval can move a recording.', 'category_id');
  // A decision may have waited in an outbox while its category was merged into another.
  const destination = await survivingCategoryId(tx, category_id);
  return destination === current ? undefined : (await requireOpenCategory(tx, destination, 'category_id')).id;
}

/** A recording that was decided keeps its status when it is withdrawn. */
const isWithdrawn = async (tx: Db, item: QueueItem) =>
  !!(await findSubmission(tx, item.real_id))?.withdrawn_at;

function requireMayDecide(reviewer: Actor, item: QueueItem, earlier: Review | undefined) {
  if (item.status === 'withdrawn') throw Refusal.conflict('This recording has been withdrawn.');
  const isTheirs = item.assigned_reviewer_id === reviewer.id || earlier?.reviewer_id === reviewer.id;
  if (!isTheirs && !can(reviewer.role, 'manage'))
    throw Refusal.forbidden('This submission is not assigned to you.');
  if (earlier)
    throw Refusal.conflict(`This submission was already ${item.status} by ${earlier.reviewer.email}.`);
  if (item.contributor_id === reviewer.id) throw Refusal.forbidden('You cannot review your own recording.');
}

/** A reviewer judges a recording against the category on their screen. One who names a destination has judged that. */
async function requireSameCategory(
  tx: Db,
  { shown_category_id: shown, category_id }: ReviewDecision,
  item: QueueItem,
) {
  if (!shown || category_id || shown === item.category_id) return;
  if ((await survivingCategoryId(tx, shown)) !== item.category_id)
    throw Refusal.invalid(
      'An admin has moved this recording to another category. Please decide it again.',
      'shown_category_id',
    );
}

/** A check goes through the same rules as a real submission, so that no response tells the two apart. */
async function validateAndRecord(ctx: Context, tx: Db, reviewer: Actor, id: string, verdict: ReviewDecision) {
  const { regions, shown_regions } = verdict;
  const item = await getQueueItem(tx, reviewer, id, { lock: true });
  const resent = verdict.id && (await findResent(tx, reviewer, id, verdict.id));
  if (resent) return resent;

  // Repeating one's own decision, such as by a double tap, is no error. It changes nothing, but it can add a mute.
  const earlier = item.decided_at ? await currentReview(tx, id) : undefined;
  if (earlier?.reviewer_id === reviewer.id && earlier.decision === verdict.decision) {
    if (verdict.id) await tx.insert(reviewAliases).values({ id: verdict.id, review_id: earlier.id });
    if (regions && !(await isWithdrawn(tx, item))) await addMutes(tx, ctx.now(), reviewer, item, regions);
    return earlier;
  }

  requireMayDecide(reviewer, item, earlier);
  await requireSameCategory(tx, verdict, item);
  const { min_listen_seconds, second_review_percent } = await readPolicy(tx);
  if (verdict.decision === 'approve' && min_listen_seconds)
    await requireListening(tx, item.real_id, min_listen_seconds, verdict.listened_ms ?? 0);
  const destination = await destinationOf(tx, verdict, item.category_id);

  const at = ctx.now();
  if (verdict.decision === 'approve') await requireKnownReason(tx, verdict.reason, 'reason');
  else
    await requireUsableReason(
      tx,
      verdict.reason,
      verdict.id ? new Date(at.getTime() - OUTBOX_MS) : undefined,
    );
  if (regions) await markRegions(tx, at, reviewer, item, { regions, shown_regions });
  if (item.check_kind) {
    const category_id = destination ?? item.category_id;
    const answer = { ...decisionValues(at, reviewer, verdict), submission_id: id, category_id };
    await answerCheck(tx, at, reviewer, item, answer);
    return orNotFound(await currentReview(tx, id), 'Review');
  }
  if (destination) await moveSubmission(tx, at, reviewer, item, destination);
  const moved_from = destination && item.category_id;
  const review = singleRow(await recordDecisions(tx, at, reviewer, [id], verdict, { moved_from }));
  await offerSecondReview(ctx, tx, review.id, second_review_percent);
  return review;
}

export function decide(ctx: Context, reviewer: Actor, id: string, verdict: ReviewDecision) {
  const work = (tx: Db) => validateAndRecord(ctx, tx, reviewer, id, verdict);
  // An admin can decide a recording out of someone else's queue. A reviewer's own decision needs no assignment lock.
  const decision = can(reviewer.role, 'manage') ? changeQueue(ctx, work) : ctx.db.transaction(work);
  return decision.catch((error: unknown) => {
    throw verdict.id && isUniqueViolation(error) ? idTaken() : error;
  });
}
