import { inArray, sql, type SQL } from 'drizzle-orm';
import { undecidedStatuses } from '#contract/constants';
import type { DateRange } from '#contract/dates';
import { percent } from '#contract/rates';
import type { Actor, Context } from '../../context.ts';
import { asPage, displayNameSql, inIds, queryRows, type Db } from '../../db/index.ts';
import {
  countRows,
  decisionSumsSql,
  meanReviewMs,
  reviewRollup,
  rollupQuery,
  submissionRollup,
  sumDecisions,
  sumSql,
} from '../../db/rollups/index.ts';
import { users } from '../../db/schema/index.ts';
import { checkScores } from '../checks/index.ts';
import { isActiveReviewerSql } from '../users/index.ts';

export async function summary(db: Db, today: DateRange) {
  const decided = await sumDecisions(db, reviewRollup);
  const where = { status: (column: SQL) => inArray(column, undecidedStatuses) };
  return {
    items_in_queue: await countRows(db, submissionRollup, { where }),
    items_reviewed_today: await countRows(db, reviewRollup, { dateRange: today }),
    total_approved: decided.approved,
    total_rejected: decided.rejected,
    avg_review_ms: meanReviewMs(decided),
  };
}

/** Counts the decisions of every active reviewer, and of anyone else who made one in the date range. */
export function teamStats({ db, config }: Context, dateRange: DateRange) {
  const query = sql`select id, ${displayNameSql(users)} as name, coalesce(n, 0) as reviewed_items
    from (select reviewer_id as id, ${sumSql()} as n from ${rollupQuery(reviewRollup, { by: ['reviewer_id'], dateRange })}
      group by 1 having sum(n) > 0) counts
    full join (select id from users where ${isActiveReviewerSql(config)}) team using (id)
    join users using (id)
    order by 3 desc, 2, 1`;
  return queryRows<{ id: string; name: string; reviewed_items: number }>(db, query);
}

const noReviews = { approved: 0, rejected: 0, expected: 0, team_reviews: 0 };

/** Compares each reviewer's approval rate with the team's on the same mix of categories, as some are harder. */
export async function consistency(db: Db, viewer: Actor) {
  const source = rollupQuery(reviewRollup, { by: ['reviewer_id', 'category_id', 'decision'] });
  const query = sql`with cells as (select reviewer_id, category_id, ${decisionSumsSql} from ${source} group by 1, 2 having sum(n) > 0),
    team as (select category_id, sum(approved) as yes, sum(approved + rejected) as n from cells group by 1)
    select users.id, ${displayNameSql(users)} as name, sum(approved) as approved, sum(rejected) as rejected,
      sum((approved + rejected) * yes / n) as expected, sum(n) as team_reviews
    from cells join team using (category_id) join users on users.id = reviewer_id
    group by 1 order by 2, 1`;
  const result = await queryRows<typeof noReviews & { id: string; name: string }>(db, query);
  const { scoresOf, checked, alpha, double_reviewed } = await checkScores(db, viewer);
  const withoutDecisions = checked.filter((id) => !result.some((row) => row.id === id));
  const onlyChecked = await db
    .select({ id: users.id, name: displayNameSql(users) })
    .from(users)
    .where(inIds(users.id, withoutDecisions));
  const reviewers = [...result, ...onlyChecked.map((user) => ({ ...user, ...noReviews }))];
  const data = reviewers.map(({ expected, ...row }) => ({
    ...row,
    ...scoresOf(row.id),
    approval_rate: percent(row.approved, row.approved + row.rejected),
    team_approval_rate: percent(expected, row.approved + row.rejected),
  }));
  return { ...asPage(data), alpha, double_reviewed };
}
