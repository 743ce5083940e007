import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import type { Span } from '../../../contract/dates.ts';
import { toMajor } from '../../../contract/money.ts';
import type { Context } from '../../context.ts';
import { pageOf, type PageChoice } from '../../db/paging.ts';
import { categories, ledger, payoutLines, submissionDetails } from '../../db/schema/index.ts';
import { countOf, equalTo, facts, ledgerSource, total, type Conditions } from '../tallies/index.ts';

/** A query for `contributor_id`, `made` and `balance`, in minor units. */
export function sumsByContributor(
  where: Conditions<'contributor_id' | 'category_id'> = {},
  span?: Span,
): SQL {
  return sql`select contributor_id, ${total(sql`kind <> 'payout'`, 'amount_minor')} as made,
      ${total(undefined, 'amount_minor')} as balance
    from ${facts(ledgerSource, { by: ['contributor_id', 'kind'], where, span })} group by 1`;
}

export function listLedger(
  { db, config }: Context,
  query: PageChoice & { contributor_id?: string; payout_id?: string },
) {
  const { contributor_id, payout_id } = query;
  const where = and(
    contributor_id ? eq(ledger.contributor_id, contributor_id) : undefined,
    payout_id ? sql`id in (select entry_id from payout_lines where payout_id = ${payout_id})` : undefined,
  );
  return pageOf(db, query, {
    order: [ledger.id],
    count: (tx) =>
      payout_id
        ? tx.$count(ledger, where)
        : countOf(tx, ledgerSource, { where: { contributor_id: equalTo(contributor_id) } }),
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
        .leftJoin(payoutLines, eq(payoutLines.entry_id, ledger.id))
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
