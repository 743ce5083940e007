import { eq } from 'drizzle-orm';
import type { PayoutResults } from '#contract/api';
import type { Context } from '../../context.ts';
import { inIds, lockedTransaction, mapBatches, type Db } from '../../db/index.ts';
import { payouts, users, type PayoutRow } from '../../db/schema/index.ts';

/**
 * Changes payouts a batch at a time, with a result for each id. `refusal` says why a payout cannot be changed, and
 * `change` is given the ids of the others.
 */
export async function changePayouts(
  ctx: Context,
  ids: string[],
  refusal: (payout: PayoutRow & { erased: boolean }) => string | undefined,
  change: (tx: Db, ids: string[]) => Promise<unknown>,
): Promise<PayoutResults> {
  const reasons = new Map<string, string | undefined>(ids.map((id) => [id, 'Payout not found.']));
  await mapBatches([...reasons.keys()], (batch) =>
    lockedTransaction(ctx.db, 'payouts', async (tx) => {
      const locked = await tx
        .select({ payout: payouts, erased_at: users.erased_at })
        .from(payouts)
        .innerJoin(users, eq(users.id, payouts.contributor_id))
        .where(inIds(payouts.id, batch))
        .for('no key update', { of: payouts });
      for (const { payout, erased_at } of locked)
        reasons.set(payout.id, refusal({ ...payout, erased: !!erased_at }));
      const allowed = batch.filter((id) => !reasons.get(id));
      await change(tx, allowed);
    }),
  );
  return {
    successful_ids: [...reasons].flatMap(([id, reason]) => (reason ? [] : id)),
    failed: [...reasons].flatMap(([payout_id, reason]) => (reason ? { payout_id, reason } : [])),
  };
}
