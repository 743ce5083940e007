import { toDecimal } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import { mapBatches } from '../../db/batches.ts';
import { lockedTransaction, queryRows, type Db } from '../../db/db.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { debitSql } from '../ledger/index.ts';
import { findContributorByName } from '../users/index.ts';
import { resumeSending } from './pause.ts';
import { planRun, presentPlan, previewIdOf, type Plan } from './plan.ts';
import { payableContributors, refuseWhileFrozen } from './queries.ts';

/** The caller holds the payouts lock. */
export async function insertPayouts(
  ctx: Context,
  tx: Db,
  actor: Actor,
  amounts: Parameters<typeof debitSql>[1],
  terms: Parameters<typeof debitSql>[2],
) {
  const made = await queryRows<{ id: string; contributor_id: string }>(
    tx,
    debitSql(ctx.now(), amounts, terms),
  );
  const type = terms === 'paid elsewhere' ? 'payout_completed' : 'payout_requested';
  await recordEvent(
    tx,
    ctx.now(),
    actor,
    made.map(({ id, contributor_id }) => ({ type, user_id: contributor_id, data: { payout_id: id } })),
  );
  return made;
}

/** Requests the planned amounts and no others. Whoever cannot be paid just that any more is left out. */
async function requestPlanned(ctx: Context, actor: Actor, { payable, upTo }: Plan) {
  const made = await mapBatches(
    payable,
    (amounts) =>
      lockedTransaction(ctx.db, 'payouts', async (tx) => {
        const still = await payableContributors(
          tx,
          amounts.map(({ user_id }) => user_id),
        );
        return insertPayouts(
          ctx,
          tx,
          actor,
          amounts.filter(({ user_id }) => still.has(user_id)),
          { upTo },
        );
      }),
    // One payout can settle thousands of credits.
    { smallest: 5 },
  );
  return made.flat();
}

export async function previewRun(ctx: Context) {
  const plan = await planRun(ctx, ctx.db);
  return { ...presentPlan(ctx, plan), preview_id: previewIdOf(plan) };
}

/** With `previewId`, it requests what that preview showed. What has been earned since waits for the next run. */
export async function runPayouts(ctx: Context, admin: Actor, previewId?: string) {
  await refuseWhileFrozen(ctx.db);
  const plan = await planRun(ctx, ctx.db, { upTo: previewId ? parseInt(previewId) : undefined });
  if (previewId && previewId !== previewIdOf(plan))
    throw new Refusal(
      'conflict',
      'The balances have changed since this preview, so nothing was requested. Check the new preview.',
    );
  const paid = new Set((await requestPlanned(ctx, admin, plan)).map((payout) => payout.contributor_id));
  await resumeSending(ctx);
  return presentPlan(ctx, { ...plan, payable: plan.payable.filter(({ user_id }) => paid.has(user_id)) });
}

/** Answers with the new payout's id. */
export async function requestPayout(ctx: Context, actor: Actor, contributor: string) {
  const { id } = orNotFound(await findContributorByName(ctx.db, contributor), 'Contributor');
  await refuseWhileFrozen(ctx.db);
  const plan = await planRun(ctx, ctx.db, { contributorId: id });
  const [made] = await requestPlanned(ctx, actor, plan);
  if (made) {
    ctx.wake('payouts');
    return made.id;
  }
  const [balance] = plan.owed;
  if (!balance) throw new Refusal('conflict', 'There is no balance to pay.');
  const causes = {
    on_hold: balance.deactivated
      ? 'This contributor is deactivated, so their payouts are on hold.'
      : 'This contributor is on hold.',
    no_address: 'This contributor has no payout address.',
    below_minimum: `The balance must be above ${toDecimal(plan.minimum, ctx.config.currency)} ${ctx.config.currency}.`,
    changed: 'The balance changed while it was being requested. Please try again.',
  };
  throw new Refusal('conflict', causes[balance.cause ?? 'changed']);
}
