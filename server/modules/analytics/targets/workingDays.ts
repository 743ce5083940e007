import { sql, type SQL } from 'drizzle-orm';
import { inIds, queryRows, type Db } from '../../../db/index.ts';
import { users } from '../../../db/schema/index.ts';
import { daysSince } from '../daily.ts';

/** The `days` days that end with `lastDay`. */
export interface Days {
  days: number;
  lastDay: string;
  zone: string;
}

const firstDecisionSql = (table: string, condition: SQL) =>
  sql`(select min(reviewed_at) from ${sql.identifier(table)} where ${condition} and revoked_at is null)`;

const daysFrom = (start: Date | string, { days, lastDay, zone }: Days) =>
  Math.max(0, Math.min(days, daysSince(start, lastDay, zone)));

/**
 * Adds up the days that these people had for reviewing. A person's days start with their first decision, so that a
 * newcomer is not measured against the weeks before. Until then they start with the account.
 */
export async function personDays(db: Db, userIds: string[], period: Days) {
  const theirs = sql`reviewer_id = users.id`;
  const firstHeard = firstDecisionSql('reviews', sql`${theirs} and method = 'single'`);
  const first = sql`least(${firstHeard}, ${firstDecisionSql('check_answers', theirs)})`;
  const query = sql`select coalesce(${first}, created_at) as at from ${users} where ${inIds(users.id, userIds)}`;
  const starts = await queryRows<{ at: string }>(db, query);
  return starts.reduce((sum, { at }) => sum + daysFrom(at, period), 0);
}

/** Counts the days since the first decision in any of these categories, or all days where there is none. */
export async function categoryDays(db: Db, categoryIds: string[], period: Days) {
  const first = firstDecisionSql('reviews', sql`category_id = categories.id`);
  const query = sql`select min(${first}) as at from categories where ${inIds(sql`id`, categoryIds)}`;
  const [start] = await queryRows<{ at: string | null }>(db, query);
  return start?.at ? daysFrom(start.at, period) : period.days;
}
