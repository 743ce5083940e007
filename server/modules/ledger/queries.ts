import { and, eq, inArray, max, sql, type SQL } from 'drizzle-orm';
import { toMajor } from '#contract/money';
import type { Context } from '../../context.ts';
import { queryRows, readPage, singleRow, type Db, type PageParams } from '../../db/index.ts';
import {
  countRows,
  equalTo,
  ledgerRollup,
  rollupQuery,
  sumSql,
  type RollupFilter,
} from '../../db/rollups/index.ts';
import { categories, ledger, payoutLines, submissionDetails } from '../../db/schema/index.ts';

/** Selects each `contributor_id` with what they have `made` in all and their unpaid `balance`, in minor units. */
export const balancesSql = (
  filter: RollupFilter = {},
) => sql`select contributor_id, ${sumSql(sql`kind <> 'payout'`, 'amount_minor')} as made,
      ${sumSql(undefined, 'amount_minor')} as balance
    from ${rollupQuery(ledgerRollup, { ...filter, by: ['contributor_id', 'kind'] })} group by 1`;

/** Returns a function that gives the sums of one of the contributors who match. */
export async function loadBalances(db: Db, filter: RollupFilter) {
  const rows = await queryRows<{ contributor_id: string; made: number; balance: number }>(
    db,
    balancesSql(filter),
  );
  return (id: string) => rows.find((row) => row.contributor_id === id) ?? { made: 0, balance: 0 };
}

export async function lastEntryId(db: Db) {
  return singleRow(await db.select({ id: max(ledger.id) }).from(ledger)).id ?? 0;
}

/** Whether a row of `ledger` is a credit that came after the entry `upTo`, and still stands. */
export const isLaterCreditSql = (upTo: number) => sql`(ledger.id > ${upTo} and ledger.kind = 'credit'
  and not exists (select from ledger reversal where reversal.review_id = ledger.review_id and reversal.kind = 'reversal'))`;

/** Selects each `contributor_id` with the sum that they were `credited` after the entry `upTo`. */
export const creditedAfterSql = (upTo: number) =>
  sql`select contributor_id, sum(amount_minor)::float8 as credited from ledger where ${isLaterCreditSql(upTo)} group by 1`;

/** A contributor's balance without the credits that came after the entry `upTo`. */
export const balanceUpToSql = (contributorId: SQL, upTo: number) =>
  sql`(select sum(amount_minor) from ledger where contributor_id = ${contributorId} and not ${isLaterCreditSql(upTo)})`;

export const isUnsettledSql = (entry: string) =>
  sql.raw(`not exists (select from payout_lines where entry_id = ${entry}.id and not cancelled)`);

/** What the recording of the entry `credit` has earned the same person by a new approval, and has not been paid for. */
const earnedAgainSql = sql`coalesce((
  select again.amount_minor from reviews join ledger again on again.review_id = reviews.id and again.kind = 'credit'
  where reviews.submission_id = credit.submission_id and revoked_at is null
    and again.contributor_id = credit.contributor_id and ${isUnsettledSql('again')}), 0)`;

/**
 * How much of a row of `payouts` is for approvals that have since been taken back, in minor units. A reversal does not
 * count once a payout deducts it, or as far as a new approval of the same recording makes up for it.
 */
export const reversedInPayoutSql = sql<number>`(
  select coalesce(sum(greatest(credit.amount_minor - ${earnedAgainSql}, 0)), 0)::float8
  from ledger reversal
  join ledger credit on credit.review_id = reversal.review_id and credit.kind = 'credit'
  join payout_lines paid on paid.entry_id = credit.id and paid.payout_id = payouts.id
  where reversal.contributor_id = payouts.contributor_id and reversal.kind = 'reversal'
    and ${isUnsettledSql('reversal')})`;

export function listLedger(
  { db, config }: Context,
  query: PageParams & { contributor_id?: string; payout_id?: string },
) {
  const { contributor_id, payout_id } = query;
  const where = and(
    contributor_id ? eq(ledger.contributor_id, contributor_id) : undefined,
    payout_id ? sql`id in (select entry_id from payout_lines where payout_id = ${payout_id})` : undefined,
  );
  return readPage(db, query, {
    order: [ledger.id],
    count: (tx) =>
      payout_id
        ? tx.$count(ledger, where)
        : countRows(tx, ledgerRollup, { where: { contributor_id: equalTo(contributor_id) } }),
    from: sql`${ledger} where ${where ?? sql`true`}`,
    async load(tx, ids: number[]) {
      const entries = await tx
        .select({
          entry: ledger,
          settledBy: payoutLines.payout_id,
          category: categories.name,
          original_name: submissionDetails.original_name,
        })
        .from(ledger)
        .leftJoin(payoutLines, and(eq(payoutLines.entry_id, ledger.id), eq(payoutLines.cancelled, false)))
        .leftJoin(categories, eq(categories.id, ledger.category_id))
        .leftJoin(submissionDetails, eq(submissionDetails.submission_id, ledger.submission_id))
        .where(inArray(ledger.id, ids));
      return entries.map(({ entry, settledBy, ...names }) => ({
        ...entry,
        ...names,
        amount: toMajor(entry.amount_minor, config.currency),
        payout_id: entry.payout_id ?? settledBy,
      }));
    },
  });
}
