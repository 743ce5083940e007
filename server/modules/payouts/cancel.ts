import { and, eq } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction } from '../../db/db.ts';
import { payouts } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { refund } from '../ledger/index.ts';
import { cancellableSql } from './queries.ts';
import { transition } from './transitions.ts';

/** Returns the money of a payout that is not yet sent, or that failed, to the contributor's balance. */
export const cancel = (ctx: Context, admin: Actor, id: string) =>
  lockedTransaction(ctx.db, 'payouts', async (tx) => {
    const [cancelled] = await transition(
      ctx,
      tx,
      admin,
      'payout_cancelled',
      and(eq(payouts.id, id), cancellableSql),
      {
        status: 'FAILED',
        cancelled_at: ctx.now().toISOString(),
        error_message: 'Cancelled by an admin. Its money went back into the balance.',
      },
    );
    if (cancelled) return refund(tx, ctx.now(), cancelled);
    const { status, cancelled_at } = found(
      (await tx.select().from(payouts).where(eq(payouts.id, id)))[0],
      'Payout',
    );
    throw new Refusal(
      'conflict',
      cancelled_at
        ? 'This payout has already been cancelled.'
        : `This payout has been sent and is ${status}, so it cannot be cancelled.`,
    );
  });
