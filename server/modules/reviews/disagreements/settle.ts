import type { Disagreement, Settlement } from '#contract/api';
import type { Actor, Context } from '../../../context.ts';
import { singleRow, type Db } from '../../../db/index.ts';
import { orNotFound, Refusal } from '../../../errors.ts';
import { changeQueue, linkReplacement, lockCheck, markSettled } from '../../checks/index.ts';
import { requireKnownReason, requireUsableReason } from '../../reasons/index.ts';
import { settleRegions } from '../../regions/index.ts';
import { lockSubmissions, moveSubmission } from '../../submissions/index.ts';
import { destinationOf } from '../decide.ts';
import { getReview } from '../queries.ts';
import { recordDecisions, revokeReviews } from '../recordDecisions.ts';
import { readDisagreement } from './queries.ts';
import { undoSettlement } from './undoSettlement.ts';

async function lockDisagreement(tx: Db, admin: Actor, id: string) {
  const disagreement = await readDisagreement(tx, id);
  const submission = singleRow(await lockSubmissions(tx, [disagreement.submission_id]));
  if (submission.contributor_id === admin.id)
    throw Refusal.forbidden('You cannot review your own recording.');
  return { disagreement, submission, check: orNotFound(await lockCheck(tx, id), 'Disagreement') };
}

/** An approval that names no category takes that of the reviewer who approved, or of the first if both did. */
async function settledCategory(tx: Db, { first, second, filed_category }: Disagreement, verdict: Settlement) {
  const approvedAs = [first, second].flatMap(({ decision, category }) =>
    decision === 'approve' ? category.id : [],
  );
  const wanted = verdict.category_id ?? approvedAs[0];
  if (verdict.decision === 'approve' && wanted && approvedAs.includes(wanted)) return wanted;
  return (await destinationOf(tx, verdict, filed_category.id)) ?? filed_category.id;
}

export const settle = (ctx: Context, admin: Actor, id: string, verdict: Settlement) =>
  changeQueue(ctx, async (tx) => {
    const { disagreement, submission, check } = await lockDisagreement(tx, admin, id);
    const { first, second, settlement, filed_category } = disagreement;
    if (settlement)
      throw Refusal.conflict(`This disagreement was already settled by ${settlement.by.email}.`);
    await requireKnownReason(tx, verdict.reason, 'reason');
    const categoryId = await settledCategory(tx, disagreement, verdict);

    const at = ctx.now();
    // The check is marked first, so that taking back the first decision does not void its answer.
    await markSettled(tx, at, admin, check, verdict.decision);
    const secondWon =
      verdict.decision === second.decision &&
      (verdict.decision === 'reject' || categoryId === second.category.id);
    await settleRegions(tx, at, admin, disagreement, secondWon);
    if (verdict.decision === first.decision && categoryId === first.category.id)
      return readDisagreement(tx, id);

    // The second reviewer's reason can be upheld, even if it has been archived since.
    if (verdict.decision === 'reject' && verdict.reason !== second.reason)
      await requireUsableReason(tx, verdict.reason);
    const review = await getReview(tx, first.id);
    await revokeReviews(tx, at, admin, [review], {
      type: 'overturned',
      holder: submission.assigned_reviewer_id,
    });
    const movedFrom = categoryId === filed_category.id ? undefined : filed_category.id;
    if (movedFrom)
      await moveSubmission(tx, at, admin, { id: submission.id, category_id: movedFrom }, categoryId);
    const replacement = singleRow(
      await recordDecisions(tx, at, admin, [submission.id], verdict, { moved_from: movedFrom }),
    );
    await linkReplacement(tx, check, replacement.id);
    return readDisagreement(tx, id);
  });

export const unsettle = (ctx: Context, admin: Actor, id: string) =>
  changeQueue(ctx, async (tx) => {
    const { submission, check } = await lockDisagreement(tx, admin, id);
    if (!check.settled_at) throw Refusal.conflict('This disagreement is not settled.');
    await undoSettlement(tx, ctx.now(), admin, submission, check);
    return readDisagreement(tx, id);
  });
