import type { z } from 'zod';
import type * as api from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { inIds } from '../../db/index.ts';
import { payouts, type PayoutRow } from '../../db/schema/index.ts';
import { changePayouts } from './bulk.ts';
import { closeFiles, openPayoutsOf } from './files.ts';
import { eventOf, noFollowUp, transition } from './transitions.ts';

// Nothing reports back on a payout that went by file, so an admin marks it as completed, failed or unclaimed.

type Mark = z.output<typeof api.markPayouts.body>;

/** A person may correct any outcome but a failure, except while Earshot is asking PayPal for it. */
function whyNotMarkable(payout: PayoutRow, status: Mark['status']) {
  if (payout.cancelled_at) return 'It has been cancelled.';
  if (payout.status === 'REQUESTED') return 'It has not been sent yet.';
  // One with no channel was paid outside Earshot, and confirmed after a restore.
  if (payout.status === status || payout.status === 'FAILED' || !payout.channel)
    return `It is already ${payout.status}.`;
  if (payout.next_check_at && !payout.needs_attention) return 'PayPal will report its outcome.';
  return undefined;
}

/** Marking a whole file changes only its open payouts: not those marked before, and not those that need attention. */
export async function markPayouts(
  ctx: Context,
  admin: Actor,
  { payout_ids = [], file_id, status, error_message, shown }: Mark,
) {
  const causes = {
    COMPLETED: null,
    FAILED: error_message || 'Marked as failed by an admin.',
    UNCLAIMED: error_message || 'Marked as unclaimed by an admin. Mark it again when PayPal settles it.',
  };
  const change = { ...noFollowUp, status, error_message: causes[status] };
  // A mark is about one attempt. Applied to a later one, it could have money sent twice, or never.
  function hasChanged(payout: PayoutRow) {
    const seen = file_id ? { status: 'IN_PROGRESS', file_id } : shown?.[payout.id];
    return seen && (seen.status !== payout.status || seen.file_id !== payout.file_id);
  }
  return changePayouts(
    ctx,
    file_id ? await openPayoutsOf(ctx.db, file_id) : payout_ids,
    (payout) => (hasChanged(payout) ? 'It has changed since it was shown.' : whyNotMarkable(payout, status)),
    async (tx, ids) =>
      closeFiles(ctx, tx, await transition(ctx, tx, admin, eventOf[status], inIds(payouts.id, ids), change)),
  );
}
