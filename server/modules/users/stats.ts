import { and, eq, ne, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { listUsers } from '#contract/api';
import type { DateRange } from '#contract/dates';
import { toMajor } from '#contract/money';
import { percent } from '#contract/rates';
import type { Context } from '../../context.ts';
import { displayNameSql, idsOf, inIds, nameMatchesSql } from '../../db/index.ts';
import { countBy, countStatusesBy, oneOf, reviewRollup } from '../../db/rollups/index.ts';
import { users } from '../../db/schema/index.ts';
import { categoryCondition, ledgerCategoryCondition, requireCategory } from '../categories/index.ts';
import { loadBalances } from '../ledger/index.ts';
import { presentUser } from './queries.ts';

/** Lists staff first, and then by name. The date range applies to when a recording, a decision or a credit was made. */
export async function listUsersWithStats(
  { db, config }: Context,
  query: z.output<typeof listUsers.query>,
  dateRange: DateRange,
) {
  const where = and(
    query.ids && inIds(users.id, query.ids),
    query.name ? nameMatchesSql(users, query.name) : undefined,
    query.email ? eq(users.email, query.email) : undefined,
    query.role && eq(users.role, query.role),
    query.staff ? ne(users.role, 'customer') : undefined,
  );
  const category = await requireCategory(db, query.category, 'query.category');

  const page = await db
    .select()
    .from(users)
    .where(where)
    .orderBy(sql`${users.role} = 'customer'`, sql`lower(${displayNameSql(users)})`, users.id)
    .offset(query.skip)
    .limit(query.limit);
  const onPage = oneOf(idsOf(page));
  const category_id = await categoryCondition(db, category?.id);
  const asContributor = { where: { contributor_id: onPage, category_id }, dateRange };
  const asReviewer = { where: { reviewer_id: onPage, category_id }, dateRange };
  const countsOf = await countStatusesBy(db, 'contributor_id', asContributor);
  const balanceOf = await loadBalances(db, {
    where: { contributor_id: onPage, category_id: await ledgerCategoryCondition(db, category?.id) },
    dateRange,
  });
  const reviewed = await countBy(db, reviewRollup, 'reviewer_id', asReviewer);

  const data = page.map((user) => {
    const { approved, rejected } = countsOf(user.id);
    return {
      ...presentUser(user),
      approval_rate: percent(approved, approved + rejected),
      reviewed_items: reviewed.get(user.id) ?? 0,
      total_made: toMajor(balanceOf(user.id).made, config.currency),
    };
  });
  return { data, total_count: await db.$count(users, where) };
}
