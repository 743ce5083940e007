import { eq, gt, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../db/db.ts';
import { categories, ledger, payoutLines, type PayoutRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { readSetting, writeSetting } from '../settings/index.ts';
import { isLaterCreditSql } from './queries.ts';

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
export const creditSql = (reviews: SQL) => sql`
  insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
  select r.reviewed_at, 'credit', c.rate_minor, s.contributor_id, s.id, c.id, r.id
  from ${reviews} r join submissions s on s.id = r.submission_id join categories c on c.id = r.category_id
  where r.decision = 'approve' and s.contributor_id is not null and c.rate_minor > 0`;

/** Takes back just what a review credited, whatever the rate is now. */
export async function reverseCredit(tx: Db, at: Date, reviewId: string) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, 'reversal', -amount_minor, contributor_id, submission_id, category_id, review_id
    from ledger where review_id = ${reviewId} and kind = 'credit'`);
}

/** Gives a decision that is put back just what its original credited, whatever the rate is now. */
export async function creditAgain(tx: Db, at: Date, originalReviewId: string, reviewId: string) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, kind, amount_minor, contributor_id, submission_id, category_id, ${reviewId}
    from ledger where review_id = ${originalReviewId} and kind = 'credit'`);
}

/**
 * Makes a payout of each amount. It is one statement, so that an amount and the lines it settles are of the same
 * moment. The caller holds the payouts lock.
 *
 * With `upTo`, the id of a ledger entry, later credits wait for the next payout, and an amount that is no longer
 * the contributor's balance without them is not paid. With 'paid elsewhere', the amounts are recorded as they are.
 */
export function debitSql(
  at: Date,
  amounts: { user_id: string; minor: number }[],
  terms: { upTo: number } | 'paid elsewhere',
) {
  const elsewhere = terms === 'paid elsewhere';
  const counted = elsewhere ? sql`true` : sql`not ${isLaterCreditSql(terms.upTo)}`;
  const stillOwed = sql`minor = (select sum(amount_minor) from ledger where contributor_id = user_id and ${counted})`;
  return sql`
    with made as (
      insert into payouts (contributor_id, amount_minor, status, requested_at)
      select user_id, minor, ${elsewhere ? 'COMPLETED' : 'REQUESTED'}, ${at.toISOString()}
      from json_to_recordset(${JSON.stringify(amounts)}::text::json) wanted (user_id uuid, minor bigint)
      where ${elsewhere ? sql`true` : stillOwed} returning *),
    entries as (
      insert into ledger (at, kind, amount_minor, contributor_id, payout_id)
      select requested_at, 'payout', -amount_minor, contributor_id, id from made),
    lines as (
      insert into payout_lines (entry_id, payout_id)
      select ledger.id, made.id from made join ledger using (contributor_id)
      where kind <> 'payout' and ${counted}
        and not exists (select from payout_lines where entry_id = ledger.id and not cancelled))
    select id, contributor_id, amount_minor::float8 from made`;
}

/** Returns a cancelled payout's money to the balance, and frees what it settled for a later payout. */
export async function refundPayout(tx: Db, at: Date, { id, contributor_id, amount_minor }: PayoutRow) {
  await tx
    .insert(ledger)
    .values({ at: at.toISOString(), kind: 'payout', amount_minor, contributor_id, payout_id: id });
  await tx.update(payoutLines).set({ cancelled: true }).where(eq(payoutLines.payout_id, id));
}
