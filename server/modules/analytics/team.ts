import { sql } from 'drizzle-orm';
import type { DateRange } from '#contract/dates';
import { percent } from '#contract/rates';
import type { Actor, Context } from '../../context.ts';
import { queryRow, queryRows, type Db } from '../../db/db.ts';
import { asPage } from '../../db/paging.ts';
import { displayNameSql } from '../../db/people.ts';
import {
  countRows,
  decisionSumsSql,
  meanReviewMs,
  reviewRollup,
  rollupQuery,
  statusSumsSql,
  submissionRollup,
  sumSql,
  type DecisionSums,
  type StatusSums,
} from '../../db/rollups/index.ts';
import { users } from '../../db/schema/index.ts';
import { inIds } from '../../db/sql.ts';
import { checkScores } from '../checks/index.ts';
import { isActiveReviewerSql } from '../users/index.ts';

export async function summary(db: Db, today: DateRange) {
  const queue = await queryRow<StatusSums>(
    db,
    sql`select ${statusSumsSql} from ${rollupQuery(submissionRollup, { by: ['status'] })}`,
  );
  const decided = await queryRow<DecisionSums>(
    db,
    sql`select ${decisionSumsSql} from ${rollupQuery(reviewRollup, { by: ['decision'] })}`,
  );
  return {
    items_in_queue: queue.unreviewed,
    items_reviewed_today: await countRows(db, reviewRollup, { dateRange: today }),
    total_approved: decided.approved,
    total_rejected: decided.rejected,
    avg_review_ms: meanReviewMs(decided),
  };
}

/** Counts the decisions of every active reviewer, and of anyone else who made one in the date range. */
export function teamStats({ db, config }: Context, dateRange: DateRange) {
  return queryRows<{ id: string; name: string; reviewed_items: number }>(
    db,
    sql`select id, ${displayNameSql(users)} as name, coalesce(n, 0) as reviewed_items
      from (select reviewer_id as id, ${sumSql()} as n from ${rollupQuery(reviewRollup, { by: ['reviewer_id'], dateRange })}
        group by 1 having sum(n) > 0) counts
      full join (select id from users where ${isActiveReviewerSql(config)}) team using (id)
      join users using (id)
      order by 3 desc, 2, 1`,
  );
}

/** Compares each reviewer's approval rate with the team's on the same mix of categories, as some are harder. */
export async function consistency(db: Db, viewer: Actor) {
  const source = rollupQuery(reviewRollup, { by: ['reviewer_id', 'category_id', 'decision'] });
  const result = await queryRows<{
    id: string;
    name: string;
    approved: number;
    rejected: number;
    expected: number;
    team_reviews: number;
  }>(
    db,
    sql`with cells as (select reviewer_id, category_id, ${decisionSumsSql} from ${source} group by 1, 2 having sum(n) > 0),
      team as (select category_id, sum(approved) as yes, sum(approved + rejected) as n from cells group by 1)
      select users.id, ${displayNameSql(users)} as name, sum(approved) as approved, sum(rejected) as rejected,
        sum((approved + rejected) * yes / n) as expected, sum(n) as team_reviews
      from cells join team using (category_id) join users on users.id = reviewer_id
      group by 1 order by 2, 1`,
  );
  const { scoresOf, checked, alpha, double_reviewed } = await checkScores(db, viewer);
  const withoutDecisions = checked.filter((id) => !result.some((row) => row.id === id));
  const onlyChecked = await db
    .select({ id: users.id, name: displayNameSql(users) })
    .from(users)
    .where(inIds(users.id, withoutDecisions));
  const nothing = { approved: 0, rejected: 0, expected: 0, team_reviews: 0 };
  const data = [...result, ...onlyChecked.map((user) => ({ ...user, ...nothing }))].map(
    ({ expected, ...row }) => ({
      ...row,
      ...scoresOf(row.id),
      approval_rate: percent(row.approved, row.approved + row.rejected),
      team_approval_rate: percent(expected, row.approved + row.rejected),
    }),
  );
  return { ...asPage(data), alpha, double_reviewed };
}
