import { eq, gt, sql, type SQL } from 'drizzle-orm';
import { inIds, type Db } from '../../db/index.ts';
import { categories, companies, ledger, payoutLines, type PayoutRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { readSetting, writeSetting } from '../settings/index.ts';
import { isLaterCreditSql, isUnsettledSql } from './queries.ts';

/** Amounts are stored without their currency, so it cannot change once there are any. */
export async function pinCurrency(db: Db, currency: string) {
  const stored = await readSetting(db, 'currency');
  if (stored === currency) return;
  const hasAmounts =
    (await db.select({ id: ledger.id }).from(ledger).limit(1)).length ||
    (await db.$count(categories, gt(categories.rate_minor, 0))) ||
    (await db.$count(companies, gt(companies.rate_minor, 0)));
  if (stored && hasAmounts)
    throw Refusal.conflict(
      `Bad setting EARSHOT_CURRENCY: this collection's amounts are in ${stored}, not ${currency}.`,
    );
  await writeSetting(db, 'currency', currency);
}

/**
 * Whether a submission is paid for by invoice, and so earns its recordist nothing. `s` names its row. A delivery that
 * has a rate stays on its statement even if its company is no longer paid that way.
 */
export const isInvoicedSql = (s: string) =>
  sql.raw(`(exists (select from companies where id = ${s}.company_id and paid_by_invoice)
    or exists (select from deliveries where id = ${s}.delivery_id and rate_minor is not null))`);

/**
 * This is where a decision is paid: each approval in `reviews` credits its contributor at the category's current rate.
 * It builds a step of the statement that inserts those reviews, so that neither can exist without the other.
 */
export const creditSql = (reviews: SQL) => sql`
  insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
  select r.reviewed_at, 'credit', c.rate_minor, s.contributor_id, s.id, c.id, r.id
  from ${reviews} r join submissions s on s.id = r.submission_id join categories c on c.id = r.category_id
  where r.decision = 'approve' and s.contributor_id is not null and c.rate_minor > 0 and not ${isInvoicedSql('s')}`;

/** Takes back exactly what these reviews credited, whatever the rate is now. */
export async function reverseCredits(tx: Db, at: Date, reviewIds: string[]) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, 'reversal', -amount_minor, contributor_id, submission_id, category_id, review_id
    from ledger where ${inIds(ledger.review_id, reviewIds)} and kind = 'credit'`);
}

/**
 * Credits a restored review with exactly what the original credited, whatever the rate is now. It credits nothing if the
 * recording has since been given to a company that is paid by invoice.
 */
export async function creditAgain(tx: Db, at: Date, originalReviewId: string, reviewId: string) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, kind, amount_minor, contributor_id, submission_id, category_id, ${reviewId}
    from ledger where review_id = ${originalReviewId} and kind = 'credit' and not exists (
      select from submissions s join events e on e.submission_id = s.id
      where s.id = ledger.submission_id and ${isInvoicedSql('s')}
        and e.type = 'edited' and e.data -> 'from_company_id' is not null and e.at >= ledger.at)`);
}

/** Credits each of these reviews with its amount, to whoever now is its recording's contributor. */
export async function creditAmounts(
  tx: Db,
  at: Date,
  credits: { review_id: string; amount_minor: number }[],
) {
  await tx.execute(sql`
    insert into ledger (at, kind, amount_minor, contributor_id, submission_id, category_id, review_id)
    select ${at.toISOString()}, 'credit', amount_minor, s.contributor_id, s.id, r.category_id, r.id
    from json_to_recordset(${JSON.stringify(credits)}::text::json) credit (review_id uuid, amount_minor bigint)
    join reviews r on r.id = review_id join submissions s on s.id = r.submission_id
    where amount_minor > 0`);
}

/**
 * Builds the steps that follow the insertion of `payouts` in a WITH statement. They take each payout's amount out of
 * the balance, and link it to the entries that it settles. Credits after the entry `upTo` wait for a later payout.
 */
export const debitSql = (payouts: SQL, upTo?: number) => sql`
  debited as (
    insert into ledger (at, kind, amount_minor, contributor_id, payout_id)
    select requested_at, 'payout', -amount_minor, contributor_id, id from ${payouts}),
  settled as (
    insert into payout_lines (entry_id, payout_id)
    select ledger.id, payout.id from ${payouts} payout join ledger using (contributor_id)
    where kind <> 'payout' and ${isUnsettledSql('ledger')}
      and ${upTo === undefined ? sql`true` : sql`not ${isLaterCreditSql(upTo)}`})`;

/** Returns a cancelled payout's money to the balance, and frees what it settled for a later payout. */
export async function refundPayout(tx: Db, at: Date, { id, contributor_id, amount_minor }: PayoutRow) {
  await tx
    .insert(ledger)
    .values({ at: at.toISOString(), kind: 'payout', amount_minor, contributor_id, payout_id: id });
  await tx.update(payoutLines).set({ cancelled: true }).where(eq(payoutLines.payout_id, id));
}
