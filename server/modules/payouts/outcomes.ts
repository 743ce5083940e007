import { and, eq, ne, or, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type * as api from '../../../contract/api/index.ts';
import type { Actor, Context } from '../../context.ts';
import { among, takeTurn, type Db } from '../../db/db.ts';
import { payouts } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { minorUnits } from '../../money.ts';
import { record } from '../events/index.ts';
import { writeSetting } from '../settings/index.ts';
import { contributorNamed, findUser } from '../users/index.ts';
import { closeFiles } from './files.ts';
import { frozenSince, refuseWhileFrozen } from './queries.ts';
import { makePayouts } from './requests.ts';
import { eventOf, transition } from './transitions.ts';

// What people say became of payouts.

const settled = { needs_attention: false, next_check_at: null };
const unsent = {
  ...settled,
  channel: null,
  address: null,
  sent_at: null,
  file_id: null,
  attempt_id: null,
  sends: 0,
  batch_id: null,
};

/** The money stayed reserved, so only the attempt is new. */
export async function retry(ctx: Context, admin: Actor, id: string) {
  await ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    await refuseWhileFrozen(tx);
    const payout = found((await tx.select().from(payouts).where(eq(payouts.id, id)))[0], 'Payout');
    if ((await findUser(tx, payout.contributor_id))?.erased_at)
      throw new Refusal('conflict', 'This contributor has been erased, so there is no address to pay.');
    const again = {
      ...unsent,
      status: 'REQUESTED',
      requested_at: ctx.now().toISOString(),
      error_message: null,
    } as const;
    const changed = await transition(
      ctx,
      tx,
      admin,
      'payout_retried',
      and(eq(payouts.id, id), eq(payouts.status, 'FAILED')),
      again,
    );
    if (!changed.length)
      throw new Refusal('conflict', `Only a failed payout can be retried; this one is ${payout.status}.`);
  });
  ctx.wake('payouts');
}

export const mark = (
  ctx: Context,
  admin: Actor,
  { payout_ids = [], file_id, status, error_message }: z.output<typeof api.markPayouts.body>,
) =>
  ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    const chosen = file_id ? eq(payouts.file_id, file_id) : among(payouts.id, payout_ids);
    const markable = and(
      eq(payouts.status, 'IN_PROGRESS'),
      or(eq(payouts.channel, 'file'), eq(payouts.needs_attention, true)),
    );
    const message = status === 'FAILED' ? error_message || 'Marked as failed by an admin.' : null;
    const changed = await transition(ctx, tx, admin, eventOf[status], and(chosen, markable), {
      ...settled,
      status,
      error_message: message,
    });
    await closeFiles(ctx, tx, changed);

    const done = new Set(changed.map(({ id }) => id));
    const rest = [...new Set(payout_ids)].filter((id) => !done.has(id));
    const statuses = new Map(
      (await tx.select().from(payouts).where(among(payouts.id, rest))).map((row) => [row.id, row.status]),
    );
    const reasonFor = (was?: string) => {
      if (!was) return 'Payout not found.';
      if (was === 'REQUESTED') return 'It has not been sent yet.';
      return ['IN_PROGRESS', 'UNCLAIMED'].includes(was)
        ? 'PayPal will report its outcome.'
        : `It is already ${was}.`;
    };
    return {
      successful_ids: [...done],
      failed: rest.map((payout_id) => ({ payout_id, reason: reasonFor(statuses.get(payout_id)) })),
    };
  });

export async function unfreeze(ctx: Context, admin: Actor, paid: z.output<typeof api.unfreezePayouts.body>) {
  await ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    if (!(await frozenSince(tx))) throw new Refusal('conflict', 'Payouts are not frozen.');
    const listed = among(payouts.id, paid.paid_payout_ids);
    if ((await tx.$count(payouts, listed)) < new Set(paid.paid_payout_ids).size)
      throw new Refusal('invalid', 'One of the paid payouts does not exist.', 'paid_payout_ids');
    const completed = { ...settled, status: 'COMPLETED', error_message: null } as const;
    await closeFiles(
      ctx,
      tx,
      await transition(
        ctx,
        tx,
        admin,
        'payout_completed',
        and(listed, ne(payouts.status, 'COMPLETED')),
        completed,
      ),
    );
    for (const { contributor, amount } of paid.other_payments) {
      const user = await contributorNamed(tx, contributor);
      if (!user) throw new Refusal('invalid', `There is no contributor "${contributor}".`, 'other_payments');
      await makePayouts(ctx, tx, admin, [user.id], { fixed: minorUnits(ctx, amount, 'other_payments') });
    }
    await writeSetting(tx, 'payouts_frozen', '');
    await record(tx, ctx.now(), admin, { type: 'payouts_unfrozen' });
  });
  ctx.wake('payouts');
}

/** For an erasure. What was not yet sent fails; what was is still followed, but never sent again. */
export async function forgetAddresses(ctx: Context, tx: Db, admin: Actor, contributorId: string) {
  await takeTurn(tx, 'payouts');
  const theirs = eq(payouts.contributor_id, contributorId);
  const erased = 'The contributor has been erased.';
  await transition(ctx, tx, admin, 'payout_failed', and(theirs, eq(payouts.status, 'REQUESTED')), {
    status: 'FAILED',
  });
  const blank = { address: null, error_message: sql`case when status = 'FAILED' then ${erased} end` };
  await closeFiles(ctx, tx, await tx.update(payouts).set(blank).where(theirs).returning());
}
