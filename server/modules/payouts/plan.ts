import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import type { PayoutRun } from '#contract/api';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { displayNameSql, queryRows, type Db } from '../../db/index.ts';
import { equalTo } from '../../db/rollups/index.ts';
import { users } from '../../db/schema/index.ts';
import { requireMinorUnits } from '../../money.ts';
import { balancesSql, creditedAfterSql, lastEntryId } from '../ledger/index.ts';
import { readPolicy } from '../settings/index.ts';
import { isHeldSql, payoutAddressSql } from './queries.ts';

const LISTED = 1000;

interface Balance {
  user_id: string;
  name: string;
  minor: number;
  /** Why it cannot be paid. */
  cause: PayoutRun['skipped'][number]['cause'] | null;
  deactivated: boolean;
}

/**
 * Works out what a payout run would do. It lists the positive balances, largest first. Credits that came after the
 * ledger entry `upTo` are left out, so that a plan stays the same while reviewers go on approving.
 */
export async function planRun(ctx: Context, db: Db, scope: { upTo?: number; contributorId?: string } = {}) {
  const { upTo = await lastEntryId(db), contributorId } = scope;
  const minimum = requireMinorUnits(
    (await readPolicy(db)).payout_minimum,
    ctx.config.currency,
    'payout_minimum',
  );
  const sums = balancesSql({ where: { contributor_id: equalTo(contributorId) } });
  const query = sql`with owed as (
      select contributor_id, balance - coalesce(credited, 0) as minor
      from (${sums}) sums left join (${creditedAfterSql(upTo)}) later using (contributor_id))
    select users.id as user_id, ${displayNameSql(users)} as name, minor, deleted_at is not null as deactivated,
      case when requested_payout_address is not null then 'address_unconfirmed'
        when ${payoutAddressSql} is null then 'no_address' when ${isHeldSql} then 'on_hold'
        when minor <= ${minimum} then 'below_minimum' end as cause
    from owed join users on users.id = contributor_id
    where minor > 0 order by minor desc, users.id`;
  const owed = await queryRows<Balance>(db, query);
  return { upTo, minimum, owed, payable: owed.filter(({ cause }) => !cause) };
}
export type Plan = Awaited<ReturnType<typeof planRun>>;

/** A preview's id is the ledger entry that its plan goes up to, and a hash of who is paid how much. */
export function previewIdOf({ upTo, payable }: Plan) {
  const payments = payable.map(({ user_id, minor }) => `${user_id} ${minor}`).join();
  return `${upTo}-${createHash('sha256').update(payments).digest('hex').slice(0, 32)}`;
}

export function presentPlan({ config: { currency } }: Context, { minimum, owed, payable }: Plan): PayoutRun {
  const shown = (balance: Balance) => ({ ...balance, amount: toMajor(balance.minor, currency) });
  const skipped = owed.flatMap((balance) =>
    balance.cause ? { ...shown(balance), cause: balance.cause } : [],
  );
  const total = payable.reduce((sum, { minor }) => sum + minor, 0);
  return {
    count: payable.length,
    amount: toMajor(total, currency),
    minimum: toMajor(minimum, currency),
    payouts: payable.slice(0, LISTED).map(shown),
    skipped: skipped.slice(0, LISTED),
    skipped_count: skipped.length,
  };
}
