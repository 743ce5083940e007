import type { Actor, Context } from '../../context.ts';
import { inIds } from '../../db/index.ts';
import { payouts } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { changePayouts } from './bulk.ts';
import { resumeSending } from './pause.ts';
import { readPayout, refuseWhileFrozen } from './queries.ts';
import { transition, unsent } from './transitions.ts';

/** Requests failed payouts again. Their money never went back into the balance, so the ledger does not change. */
export async function retryPayouts(ctx: Context, admin: Actor, ids: string[]) {
  await refuseWhileFrozen(ctx.db);
  const again = { ...unsent, requested_at: ctx.now().toISOString() };
  const results = await changePayouts(
    ctx,
    ids,
    ({ status, cancelled_at, erased }) => {
      if (cancelled_at) return 'This payout was cancelled, and its money is back in the balance.';
      if (erased) return 'This contributor has been erased, so there is no address to pay.';
      return status === 'FAILED' ? undefined : `Only a failed payout can be retried; this one is ${status}.`;
    },
    (tx, failed) => transition(ctx, tx, admin, 'payout_retried', inIds(payouts.id, failed), again),
  );
  if (results.successful_ids.length) await resumeSending(ctx);
  return results;
}

export async function retryPayout(ctx: Context, admin: Actor, id: string) {
  await readPayout(ctx, id);
  const [refused] = (await retryPayouts(ctx, admin, [id])).failed;
  if (refused) throw Refusal.conflict(refused.reason);
}
