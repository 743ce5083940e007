import type { Actor } from '../../../context.ts';
import { singleRow, type Db } from '../../../db/index.ts';
import { reviews, type CheckRow, type ReviewRow, type SubmissionRow } from '../../../db/schema/index.ts';
import { Refusal } from '../../../errors.ts';
import { markUnsettled } from '../../checks/index.ts';
import { creditAgain } from '../../ledger/index.ts';
import { unsettleRegions } from '../../regions/index.ts';
import { markDecidedAgain, moveSubmission } from '../../submissions/index.ts';
import { getReview } from '../queries.ts';
import { revokeReviews } from '../recordDecisions.ts';
import { readDisagreement } from './queries.ts';

/** Reviews are append-only, so a decision is restored as a copy, with its move and what it had earned. */
async function restoreReview(tx: Db, at: Date, admin: Actor, original: ReviewRow) {
  const { id, submission_id, moved_from, category_id } = original;
  if (moved_from)
    await moveSubmission(tx, at, admin, { id: submission_id, category_id: moved_from }, category_id);
  await markDecidedAgain(tx, original);
  const copy = { ...original, id: undefined, revoked_at: null, revoked_by: null, revoked_note: null };
  const made = singleRow(await tx.insert(reviews).values(copy).returning({ id: reviews.id }));
  await creditAgain(tx, at, id, made.id);
  return made.id;
}

/** Opens a settled disagreement again, and restores the first decision. The caller holds the submission's lock. */
export async function undoSettlement(
  tx: Db,
  at: Date,
  admin: Actor,
  submission: SubmissionRow,
  check: CheckRow,
) {
  const outcome = await getReview(tx, check.settled_review_id ?? check.review_id);
  if (submission.withdrawn_at) throw Refusal.conflict('This recording has been withdrawn.');
  if (outcome.revoked_at)
    throw Refusal.conflict(
      'The recording has been reopened or corrected since, so this settlement cannot be undone.',
    );
  if (!check.settled_review_id) return markUnsettled(tx, at, admin, check, check.review_id);

  await unsettleRegions(tx, await readDisagreement(tx, check.id));
  await revokeReviews(tx, at, admin, [outcome], {
    type: 'undone',
    holder: submission.assigned_reviewer_id,
  });
  const restoredId = await restoreReview(tx, at, admin, await getReview(tx, check.review_id));
  await markUnsettled(tx, at, admin, check, restoredId);
}
