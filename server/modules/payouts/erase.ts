import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, type Db } from '../../db/index.ts';
import { payoutCauses, payouts } from '../../db/schema/index.ts';
import { transition } from './transitions.ts';

/**
 * Clears an erased contributor's address. Unsent payouts fail. Sent ones are still polled, but never sent again.
 * Only a person knows whether a file was uploaded, so a payout in one needs their attention.
 */
export async function erasePayoutAddresses(ctx: Context, tx: Db, admin: Actor, contributorId: string) {
  await advisoryLock(tx, 'payouts');
  const theirs = eq(payouts.contributor_id, contributorId);
  const erased = 'The contributor has been erased.';
  const theirIds = tx.select({ id: payouts.id }).from(payouts).where(theirs);
  await tx.delete(payoutCauses).where(inArray(payoutCauses.payout_id, theirIds));
  await transition(ctx, tx, admin, 'payout_failed', and(theirs, eq(payouts.status, 'REQUESTED')), {
    status: 'FAILED',
    error_message: erased,
  });
  await tx
    .update(payouts)
    .set({ address: null, error_message: sql`case when status = 'FAILED' then ${erased} end` })
    .where(theirs);
  const inFile = and(theirs, eq(payouts.channel, 'file'), eq(payouts.status, 'IN_PROGRESS'));
  await transition(ctx, tx, admin, 'payout_needs_attention', inFile, {
    needs_attention: true,
    error_message:
      'The contributor has been erased, so new downloads of its file leave this payout out. See at PayPal whether it was paid, then mark it.',
  });
}
