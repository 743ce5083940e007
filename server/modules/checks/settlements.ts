import type { Decision } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { updateById, type Db } from '../../db/index.ts';
import { checks, type CheckRow } from '../../db/schema/index.ts';
import { recordEvent } from '../events/index.ts';

// An admin's settlement of a disagreement is stored on the check. The rules for it are in reviews/disagreements.

export async function markSettled(tx: Db, at: Date, admin: Actor, check: CheckRow, decision: Decision) {
  await updateById(tx, checks, check.id, {
    settled_at: at.toISOString(),
    settled_by: admin.id,
    settled_decision: decision,
    retired: true,
  });
  await recordEvent(tx, at, admin, {
    type: 'disagreement_settled',
    submission_id: check.submission_id,
    data: { decision },
  });
}

/** Links a check to the admin's own decision, where the settlement replaced the first decision. */
export async function linkReplacement(tx: Db, check: CheckRow, reviewId: string) {
  await updateById(tx, checks, check.id, { settled_review_id: reviewId });
}

/** Opens a disagreement again. `firstId` is the review that now holds the first decision. */
export async function markUnsettled(tx: Db, at: Date, admin: Actor, check: CheckRow, firstId: string) {
  await updateById(tx, checks, check.id, {
    review_id: firstId,
    settled_at: null,
    settled_by: null,
    settled_decision: null,
    settled_review_id: null,
    retired: false,
  });
  await recordEvent(tx, at, admin, { type: 'settlement_undone', submission_id: check.submission_id });
}
