import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, inIds, lockedTransaction, type Db } from '../../db/db.ts';
import { payouts, type PayoutRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { requireMinorUnits, writeSetting } from '../settings/index.ts';
import { findContributorByName } from '../users/index.ts';
import { changePayouts } from './bulk.ts';
import { cancelWhere } from './cancel.ts';
import { closeFiles, openPayoutsOf } from './files.ts';
import { frozenSince } from './queries.ts';
import { insertPayouts } from './requests.ts';
import { eventOf, noFollowUp, transition } from './transitions.ts';

// What people say became of payouts.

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

/** Marking a whole file skips what was marked before, the unclaimed too, and what needs attention. */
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

export async function unfreezePayouts(
  ctx: Context,
  admin: Actor,
  paid: z.output<typeof api.unfreezePayouts.body>,
) {
  await lockedTransaction(ctx.db, 'payouts', async (tx) => {
    if (!(await frozenSince(tx))) throw new Refusal('conflict', 'Payouts are not frozen.');
    const listed = inIds(payouts.id, paid.paid_payout_ids);
    if (
      (await tx.$count(payouts, and(listed, isNull(payouts.cancelled_at)))) <
      new Set(paid.paid_payout_ids).size
    )
      throw new Refusal(
        'invalid',
        'One of the paid payouts does not exist, or was cancelled. Enter that one as another payment.',
        'paid_payout_ids',
      );
    const completed = { ...noFollowUp, status: 'COMPLETED', error_message: null } as const;
    const unpaid = and(listed, ne(payouts.status, 'COMPLETED'));
    await closeFiles(ctx, tx, await transition(ctx, tx, admin, 'payout_completed', unpaid, completed));
    for (const { contributor, amount } of paid.other_payments) {
      const user = await findContributorByName(tx, contributor);
      if (!user) throw new Refusal('invalid', `There is no contributor "${contributor}".`, 'other_payments');
      const minor = requireMinorUnits(ctx, amount, 'other_payments');
      // This payment may have replaced a payout that was cancelled after the backup, which must not go out as well.
      await cancelWhere(ctx, tx, admin, eq(payouts.contributor_id, user.id));
      await insertPayouts(ctx, tx, admin, [{ user_id: user.id, minor }], 'paid elsewhere');
    }
    await writeSetting(tx, 'payouts_frozen', '');
    await recordEvent(tx, ctx.now(), admin, { type: 'payouts_unfrozen' });
  });
  ctx.wake('payouts');
}

/**
 * For an erasure. What was not yet sent fails, and what was sent is still followed, but never sent again.
 * Only a person knows whether a file was uploaded, so a payout in one needs their attention.
 */
export async function erasePayoutAddresses(ctx: Context, tx: Db, admin: Actor, contributorId: string) {
  await advisoryLock(tx, 'payouts');
  const theirs = eq(payouts.contributor_id, contributorId);
  const erased = 'The contributor has been erased.';
  await transition(ctx, tx, admin, 'payout_failed', and(theirs, eq(payouts.status, 'REQUESTED')), {
    status: 'FAILED',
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
