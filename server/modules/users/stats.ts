import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { listUsers } from '#contract/api';
import type { DateRange } from '#contract/dates';
import { toMajor } from '#contract/money';
import { percent } from '#contract/rates';
import type { Context } from '../../context.ts';
import { idsOf, queryRows } from '../../db/db.ts';
import { displayNameSql, nameMatchesSql } from '../../db/people.ts';
import {
  countBy,
  reviewRollup,
  rollupQuery,
  statusSumsSql,
  submissionRollup,
  type StatusSums,
} from '../../db/rollups/index.ts';
import { users } from '../../db/schema/index.ts';
import { inIds } from '../../db/sql.ts';
import { Refusal } from '../../errors.ts';
import { categoryCondition, findCategoryByName } from '../categories/index.ts';
import { balancesSql } from '../ledger/index.ts';
import { presentUser } from './queries.ts';

/** Lists staff first, and then by name. The date range applies to when a recording, a decision or a credit was made. */
export async function listUsersWithStats(
  { db, config }: Context,
  query: z.output<typeof listUsers.query>,
  dateRange: DateRange,
) {
  const where = and(
    query.name ? nameMatchesSql(users, query.name) : undefined,
    query.email ? eq(users.email, query.email) : undefined,
    query.role && eq(users.role, query.role),
    query.staff ? ne(users.role, 'customer') : undefined,
  );
  const category = query.category ? await findCategoryByName(db, query.category) : null;
  if (category === undefined)
    throw new Refusal('invalid', `Unknown category "${query.category}".`, 'query.category');

  const page = await db
    .select()
    .from(users)
    .where(where)
    .orderBy(sql`${users.role} = 'customer'`, sql`lower(${displayNameSql(users)})`, users.id)
    .offset(query.skip)
    .limit(query.limit);
  const onPage = (column: SQL) => inIds(column, idsOf(page));
  const category_id = await categoryCondition(db, category?.id);

  const own = await queryRows<StatusSums & { id: string }>(
    db,
    sql`select contributor_id as id, ${statusSumsSql}
      from ${rollupQuery(submissionRollup, { by: ['contributor_id', 'status'], where: { contributor_id: onPage, category_id }, dateRange })}
      group by 1`,
  );
  const reviewed = await countBy(db, reviewRollup, 'reviewer_id', {
    where: { reviewer_id: onPage, category_id },
    dateRange,
  });

  const money = await queryRows<{ contributor_id: string; made: number }>(
    db,
    balancesSql({ contributor_id: onPage, category_id }, dateRange),
  );

  const data = page.map((user) => {
    const { approved = 0, rejected = 0 } = own.find(({ id }) => id === user.id) ?? {};
    return {
      ...presentUser(user),
      approval_rate: percent(approved, approved + rejected),
      reviewed_items: reviewed.get(user.id) ?? 0,
      total_made: toMajor(money.find((row) => row.contributor_id === user.id)?.made ?? 0, config.currency),
    };
  });
  return { data, total_count: await db.$count(users, where) };
}
