import { sql } from 'drizzle-orm';
import { percent } from '#contract/rates';
import { queryRows, type Db } from '../../db/index.ts';
import {
  countBy,
  decisionSumsSql,
  equalTo,
  meanReviewMs,
  noDecisions,
  reviewsWithAnswers,
  rollupQuery,
  sumDecisions,
  type DecisionSums,
} from '../../db/rollups/index.ts';
import type { UserRow } from '../../db/schema/index.ts';
import { decisionsPerDay } from './daily.ts';
import { targetsOf } from './targets/service.ts';
import { personDays } from './targets/workingDays.ts';

export async function ownTotals(db: Db, reviewerId: string) {
  const sums = await sumDecisions(db, reviewsWithAnswers, { where: { reviewer_id: equalTo(reviewerId) } });
  return {
    my_total_reviews: sums.approved + sums.rejected,
    my_approved_reviews: sums.approved,
    my_rejected_reviews: sums.rejected,
    my_approval_rate: percent(sums.approved, sums.approved + sums.rejected),
    my_avg_review_ms: meanReviewMs(sums),
  };
}

async function ownReasons(db: Db, reviewerId: string) {
  const where = { reviewer_id: equalTo(reviewerId), decision: equalTo('reject') };
  const counts = await countBy(db, reviewsWithAnswers, 'reason', { where });
  return [...counts].map(([reason, count]) => ({ reason, count }));
}

async function ownCategories(db: Db, reviewerId: string) {
  const where = { reviewer_id: equalTo(reviewerId) };
  const source = rollupQuery(reviewsWithAnswers, { by: ['category_id', 'decision'], where });
  const query = sql`select id, name, ${decisionSumsSql} from ${source} join categories on categories.id = category_id
    group by 1 having sum(n) > 0 order by sum(n) desc, 2`;
  const sums = await queryRows<DecisionSums & { id: string; name: string }>(db, query);
  return sums.map((row) => ({ ...row, avg_review_ms: meanReviewMs(row) }));
}

export async function ownDetails(db: Db, user: UserRow, days: string[], zone: string) {
  const [per_day, reasons, categories] = await Promise.all([
    decisionsPerDay(db, days, zone, user.id),
    ownReasons(db, user.id),
    ownCategories(db, user.id),
  ]);
  const total = { ...noDecisions };
  for (const key of ['approved', 'rejected', 'timed', 'total_ms'] as const)
    total[key] = per_day.reduce((sum, day) => sum + day[key], 0);
  const worked = await personDays(db, [user.id], { days: days.length, lastDay: days.at(-1) ?? '', zone });
  return { per_day, reasons, categories, targets: await targetsOf(db, user, total, worked) };
}
