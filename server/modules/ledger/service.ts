import { gt, sql, type SQL } from 'drizzle-orm';
import { uuids, type Db } from '../../db/db.ts';
import { categories, ledger } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { readSetting, writeSetting } from '../settings/index.ts';

/** Amounts are stored without their currency, so it cannot change once there are any. */
export async function pinCurrency(db: Db, currency: string) {
  const stored = await readSetting(db, 'currency');
  if (stored === currency) return;
  const hasAmounts =
    (await db.select({ id: ledger.id }).from(ledger).limit(1)).length ||
    (await db.$count(categories, gt(categories.rate_minor, 0)));
  if (stored && hasAmounts)
    throw new Refusal(
      'conflict',
      `Bad setting EARSHOT_CURRENCY: this collection's amounts are in ${stored}, not ${currency}.`,
    );
  await writeSetting(db, 'currency', currency);
}

/**
 * A step of the statement that makes `reviews`: it credits each approval at its category's rate of this moment.
 * Without a contributor or a rate, nobody earns.
 */
export const credit = (reviews: SQL) => sql`
  insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
  select r.reviewed_at, 'credit', c.rate_minor, s.contributor_id, s.id, c.id, r.id
  from ${reviews} r join submissions s on s.id = r.submission_id join categories c on c.id = r.category_id
  where r.decision = 'approve' and s.contributor_id is not null and c.rate_minor > 0`;

/** Takes back just what a review credited, whatever the rate is now. */
export async function reverse(tx: Db, at: Date, reviewId: string) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, 'reversal', -amount_minor, contributor_id, submission_id, category_id, review_id
    from ledger where review_id = ${reviewId} and kind = 'credit'`);
}

/**
 * Makes a payout of each contributor's balance where that is above the minimum, or of a `fixed` amount that was
 * paid elsewhere. One statement, so that the amount and the lines it settles are of the same moment.
 * The caller holds the payouts turn.
 */
export function debit(at: Date, contributorIds: string[], terms: { minimum: number } | { fixed: number }) {
  const fixed = 'fixed' in terms;
  return sql`
    with owed as (
      select who as contributor_id, coalesce(sum(amount_minor), 0) as balance
      from unnest(${uuids(contributorIds)}) who left join ledger on contributor_id = who group by 1),
    made as (
      insert into payouts (contributor_id, amount_minor, status, requested_at)
      select contributor_id, ${fixed ? sql`${terms.fixed}::bigint` : sql`balance`}, ${fixed ? 'COMPLETED' : 'REQUESTED'}, ${at.toISOString()}
      from owed where ${fixed ? sql`true` : sql`balance > ${terms.minimum}`} returning *),
    entries as (
      insert into ledger (at, kind, amount_minor, contributor_id, payout_id)
      select requested_at, 'payout', -amount_minor, contributor_id, id from made),
    lines as (
      insert into payout_lines (entry_id, payout_id)
      select ledger.id, made.id from made join ledger using (contributor_id)
      where kind <> 'payout' and not exists (select from payout_lines where entry_id = ledger.id))
    select id, contributor_id, amount_minor::float8 from made`;
}
