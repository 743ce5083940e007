import { sql } from 'drizzle-orm';
import { toDecimal } from '#contract/money';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction, mapBatches, queryRows, type Db } from '../../db/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent, type NewEvent } from '../events/index.ts';
import { balanceUpToSql, debitSql } from '../ledger/index.ts';
import { findContributorByName } from '../users/index.ts';
import { resumeSending } from './pause.ts';
import { planRun, presentPlan, previewIdOf, type Plan } from './plan.ts';
import { payableContributors, refuseWhileFrozen } from './queries.ts';

interface Amount {
  user_id: string;
  minor: number;
}

/**
 * Inserts a payout for each amount and debits the ledger. Both are one statement, so that an amount and the entries it
 * settles are read at the same moment. The caller holds the payouts lock.
 *
 * A requested amount is skipped unless it is still the contributor's balance up to the ledger entry `upTo`. An amount
 * that was 'paid elsewhere' is recorded as it is.
 */
export async function insertPayouts(
  ctx: Context,
  tx: Db,
  actor: Actor,
  amounts: Amount[],
  terms: { upTo: number } | 'paid elsewhere',
) {
  const upTo = terms === 'paid elsewhere' ? undefined : terms.upTo;
  const status = terms === 'paid elsewhere' ? 'COMPLETED' : 'REQUESTED';
  const isStillOwed = upTo === undefined ? sql`true` : sql`minor = ${balanceUpToSql(sql`user_id`, upTo)}`;
  const query = sql`with made as (
      insert into payouts (contributor_id, amount_minor, status, requested_at)
      select user_id, minor, ${status}, ${ctx.now().toISOString()}
      from json_to_recordset(${JSON.stringify(amounts)}::text::json) wanted (user_id uuid, minor bigint)
      where ${isStillOwed} returning *),
    ${debitSql(sql`made`, upTo)}
    select id, contributor_id from made`;
  const made = await queryRows<{ id: string; contributor_id: string }>(tx, query);
  const type = status === 'COMPLETED' ? 'payout_completed' : 'payout_requested';
  const events = made.map(({ id, contributor_id }): NewEvent => ({
    type,
    user_id: contributor_id,
    data: { payout_id: id },
  }));
  await recordEvent(tx, ctx.now(), actor, events);
  return made;
}

/** Requests the planned amounts. A contributor whose balance has changed, or who is now on hold, is left out. */
async function requestPlanned(ctx: Context, actor: Actor, { payable, upTo }: Plan) {
  const requestBatch = (amounts: Amount[]) =>
    lockedTransaction(ctx.db, 'payouts', async (tx) => {
      const contributorIds = amounts.map(({ user_id }) => user_id);
      const stillPayable = await payableContributors(tx, contributorIds);
      const due = amounts.filter(({ user_id }) => stillPayable.has(user_id));
      return insertPayouts(ctx, tx, actor, due, { upTo });
    });
  // One payout can settle thousands of credits, so a batch may be small.
  return (await mapBatches(payable, requestBatch, { smallest: 5 })).flat();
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
    throw Refusal.conflict(
      'The balances have changed since this preview, so nothing was requested. Check the new preview.',
    );
  const paid = new Set((await requestPlanned(ctx, admin, plan)).map((payout) => payout.contributor_id));
  await resumeSending(ctx);
  return presentPlan(ctx, { ...plan, payable: plan.payable.filter(({ user_id }) => paid.has(user_id)) });
}

/** Requests one contributor's balance, and returns the new payout's id. */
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
  if (!balance) throw Refusal.conflict('There is no balance to pay.');
  const causes = {
    on_hold: balance.deactivated
      ? 'This contributor is deactivated, so their payouts are on hold.'
      : 'This contributor is on hold.',
    address_unconfirmed: 'This contributor has asked for a new payout address, which an admin must confirm.',
    no_address: 'This contributor has no payout address.',
    below_minimum: `The balance must be above ${toDecimal(plan.minimum, ctx.config.currency)} ${ctx.config.currency}.`,
    changed: 'The balance changed while it was being requested. Please try again.',
  };
  throw Refusal.conflict(causes[balance.cause ?? 'changed']);
}
