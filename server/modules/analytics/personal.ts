import { sql } from 'drizzle-orm';
import { percent } from '#contract/rates';
import { queryRow, queryRows, type Db } from '../../db/db.ts';
import {
  addDecisionSums,
  decisionSumsSql,
  equalTo,
  meanReviewMs,
  reviewsWithAnswers,
  rollupQuery,
  sumSql,
  type DecisionSums,
} from '../../db/rollups/index.ts';
import type { UserRow } from '../../db/schema/index.ts';
import { decisionsPerDay } from './daily.ts';
import { targetsOf } from './targets/service.ts';

export async function ownTotals(db: Db, reviewerId: string) {
  const source = rollupQuery(reviewsWithAnswers, {
    by: ['decision'],
    where: { reviewer_id: equalTo(reviewerId) },
  });
  const sums = await queryRow<DecisionSums>(db, sql`select ${decisionSumsSql} from ${source}`);
  return {
    my_total_reviews: sums.approved + sums.rejected,
    my_approved_reviews: sums.approved,
    my_rejected_reviews: sums.rejected,
    my_approval_rate: percent(sums.approved, sums.approved + sums.rejected),
    my_avg_review_ms: meanReviewMs(sums),
  };
}

function ownReasons(db: Db, reviewerId: string) {
  const where = { reviewer_id: equalTo(reviewerId), decision: equalTo('reject') };
  return queryRows<{ reason: string; count: number }>(
    db,
    sql`select reason, ${sumSql()} as count from ${rollupQuery(reviewsWithAnswers, { by: ['reason'], where })}
      group by 1 having sum(n) > 0 order by 2 desc, 1`,
  );
}

async function ownCategories(db: Db, reviewerId: string) {
  const source = rollupQuery(reviewsWithAnswers, {
    by: ['category_id', 'decision'],
    where: { reviewer_id: equalTo(reviewerId) },
  });
  const sums = await queryRows<DecisionSums & { id: string; name: string }>(
    db,
    sql`select id, name, ${decisionSumsSql} from ${source} join categories on categories.id = category_id
      group by 1 having sum(n) > 0 order by sum(n) desc, 2`,
  );
  return sums.map((row) => ({ ...row, avg_review_ms: meanReviewMs(row) }));
}

export async function ownDetails(db: Db, user: UserRow, days: string[], zone: string) {
  const [per_day, reasons, categories] = await Promise.all([
    decisionsPerDay(db, days, zone, user.id),
    ownReasons(db, user.id),
    ownCategories(db, user.id),
  ]);
  return {
    per_day,
    reasons,
    categories,
    targets: await targetsOf(db, user, addDecisionSums(per_day), days.length),
  };
}
