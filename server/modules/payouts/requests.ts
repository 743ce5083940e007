import { sql } from 'drizzle-orm';
import type { PayoutRun } from '../../../contract/api/index.ts';
import { toDecimal, toMajor } from '../../../contract/money.ts';
import type { Actor, Context } from '../../context.ts';
import { only, rows, takeTurn, type Db } from '../../db/db.ts';
import { nameOf } from '../../db/fields.ts';
import { users } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { minorUnits } from '../../money.ts';
import { record } from '../events/index.ts';
import { debit, sumsByContributor } from '../ledger/index.ts';
import { readPolicy } from '../policy/index.ts';
import { equalTo } from '../tallies/index.ts';
import { contributorNamed } from '../users/index.ts';
import { addressOf, refuseWhileFrozen } from './queries.ts';

const LISTED = 1000;

interface Balance {
  user_id: string;
  name: string;
  minor: number;
  cause: PayoutRun['skipped'][number]['cause'] | null;
}

/** The positive balances, largest first, each with the cause if it cannot be paid. */
async function balances(ctx: Context, db: Db, contributorId?: string) {
  const minimum = minorUnits(ctx, (await readPolicy(db)).payout_minimum, 'payout_minimum');
  const owed = await rows<Balance>(
    db,
    sql`select users.id as user_id, ${nameOf(users)} as name, balance as minor,
        case when ${addressOf} is null then 'no_address' when on_hold then 'on_hold'
          when balance <= ${minimum} then 'below_minimum' end as cause
      from (${sumsByContributor({ contributor_id: equalTo(contributorId) })}) sums join users on users.id = contributor_id
      where balance > 0 order by balance desc, users.id`,
  );
  return { minimum, owed };
}

function report(
  { config: { currency } }: Context,
  minimum: number,
  owed: Balance[],
  paid: Balance[],
): PayoutRun {
  const shown = (balance: Balance) => ({ ...balance, amount: toMajor(balance.minor, currency) });
  const skipped = owed.flatMap(({ cause, ...rest }) =>
    cause ? { ...shown({ ...rest, cause }), cause } : [],
  );
  return {
    count: paid.length,
    amount: toMajor(
      paid.reduce((sum, { minor }) => sum + minor, 0),
      currency,
    ),
    minimum: toMajor(minimum, currency),
    payouts: paid.slice(0, LISTED).map(shown),
    skipped: skipped.slice(0, LISTED),
    skipped_count: skipped.length,
  };
}

/** The caller holds the payouts turn. */
export async function makePayouts(
  ctx: Context,
  tx: Db,
  actor: Actor,
  ids: string[],
  terms: Parameters<typeof debit>[2],
) {
  const made = await rows<{ id: string; contributor_id: string; amount_minor: number }>(
    tx,
    debit(ctx.now(), ids, terms),
  );
  const type = 'fixed' in terms ? 'payout_completed' : 'payout_requested';
  await record(
    tx,
    ctx.now(),
    actor,
    made.map(({ id, contributor_id }) => ({ type, user_id: contributor_id, data: { payout_id: id } })),
  );
  return made;
}

async function request(ctx: Context, actor: Actor, contributorId?: string) {
  const outcome = await ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'payouts');
    await refuseWhileFrozen(tx);
    const { minimum, owed } = await balances(ctx, tx, contributorId);
    const payable = owed.filter(({ cause }) => !cause).map(({ user_id }) => user_id);
    return { minimum, owed, made: await makePayouts(ctx, tx, actor, payable, { minimum }) };
  });
  ctx.wake('payouts');
  return outcome;
}

export async function previewRun(ctx: Context) {
  const { minimum, owed } = await balances(ctx, ctx.db);
  return report(
    ctx,
    minimum,
    owed,
    owed.filter(({ cause }) => !cause),
  );
}

export async function runPayouts(ctx: Context, admin: Actor) {
  const { minimum, owed, made } = await request(ctx, admin);
  const amounts = new Map(made.map((payout) => [payout.contributor_id, payout.amount_minor]));
  const paid = owed
    .map((balance) => ({ ...balance, minor: amounts.get(balance.user_id) ?? 0 }))
    .filter(({ minor }) => minor);
  return report(ctx, minimum, owed, paid);
}

/** Answers with the new payout's id. */
export async function requestPayout(ctx: Context, actor: Actor, contributor: string) {
  const { id } = found(await contributorNamed(ctx.db, contributor), 'Contributor');
  const { minimum, owed, made } = await request(ctx, actor, id);
  if (made.length) return only(made).id;
  const causes = {
    on_hold: 'This contributor is on hold.',
    no_address: 'This contributor has no payout address.',
    below_minimum: `The balance must be above ${toDecimal(minimum, ctx.config.currency)} ${ctx.config.currency}.`,
    nothing: 'There is no balance to pay.',
  };
  throw new Refusal('conflict', causes[owed[0]?.cause ?? 'nothing']);
}
