import { and, eq, isNull, ne } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { inIds, lockedTransaction } from '../../db/index.ts';
import { payouts } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { requireMinorUnits } from '../../money.ts';
import { recordEvent } from '../events/index.ts';
import { writeSetting } from '../settings/index.ts';
import { findContributorByName } from '../users/index.ts';
import { cancelWhere } from './cancel.ts';
import { closeFiles } from './files.ts';
import { frozenSince } from './queries.ts';
import { insertPayouts } from './requests.ts';
import { noFollowUp, transition } from './transitions.ts';

/** A restore freezes payouts until an admin confirms what was paid after the backup, so that nothing is paid twice. */
export async function unfreezePayouts(
  ctx: Context,
  admin: Actor,
  paid: z.output<typeof api.unfreezePayouts.body>,
) {
  await lockedTransaction(ctx.db, 'payouts', async (tx) => {
    if (!(await frozenSince(tx))) throw Refusal.conflict('Payouts are not frozen.');
    const listed = inIds(payouts.id, paid.paid_payout_ids);
    const known = await tx.$count(payouts, and(listed, isNull(payouts.cancelled_at)));
    if (known < new Set(paid.paid_payout_ids).size)
      throw Refusal.invalid(
        'One of the paid payouts does not exist, or was cancelled. Enter that one as another payment.',
        'paid_payout_ids',
      );
    const completed = { ...noFollowUp, status: 'COMPLETED', error_message: null } as const;
    const unpaid = and(listed, ne(payouts.status, 'COMPLETED'));
    await closeFiles(ctx, tx, await transition(ctx, tx, admin, 'payout_completed', unpaid, completed));
    for (const { contributor, amount } of paid.other_payments) {
      const user = await findContributorByName(tx, contributor);
      if (!user) throw Refusal.invalid(`There is no contributor "${contributor}".`, 'other_payments');
      const minor = requireMinorUnits(amount, ctx.config.currency, 'other_payments');
      // This payment may have replaced a payout that was cancelled after the backup, which must not go out as well.
      await cancelWhere(ctx, tx, admin, eq(payouts.contributor_id, user.id));
      await insertPayouts(ctx, tx, admin, [{ user_id: user.id, minor }], 'paid elsewhere');
    }
    await writeSetting(tx, 'payouts_frozen', '');
    await recordEvent(tx, ctx.now(), admin, { type: 'payouts_unfrozen' });
  });
  ctx.wake('payouts');
}
