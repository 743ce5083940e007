import { and, eq, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { findById, lockedTransaction, type Db } from '../../db/index.ts';
import { payouts } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { refundPayout } from '../ledger/index.ts';
import { isCancellableSql } from './queries.ts';
import { transition } from './transitions.ts';

/** Cancels the matching payouts that are unsent or failed, and refunds them. The caller holds the payouts lock. */
export async function cancelWhere(ctx: Context, tx: Db, admin: Actor, which: SQL) {
  const cancelled = await transition(ctx, tx, admin, 'payout_cancelled', and(which, isCancellableSql), {
    status: 'FAILED',
    cancelled_at: ctx.now().toISOString(),
    error_message: 'Cancelled by an admin. Its money went back into the balance.',
  });
  for (const payout of cancelled) await refundPayout(tx, ctx.now(), payout);
  return cancelled.length;
}

export const cancelPayout = (ctx: Context, admin: Actor, id: string) =>
  lockedTransaction(ctx.db, 'payouts', async (tx) => {
    if (await cancelWhere(ctx, tx, admin, eq(payouts.id, id))) return;
    const { status, cancelled_at } = orNotFound(await findById(tx, payouts, id), 'Payout');
    throw Refusal.conflict(
      cancelled_at
        ? 'This payout has already been cancelled.'
        : `This payout has been sent and is ${status}, so it cannot be cancelled.`,
    );
  });
