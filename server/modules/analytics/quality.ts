import { sql } from 'drizzle-orm';
import type { DateRange } from '#contract/dates';
import { percent } from '#contract/rates';
import { queryRows, type Db } from '../../db/db.ts';
import {
  equalTo,
  reviewRollup,
  rollupQuery,
  statusSumsSql,
  submissionRollup,
  sumSql,
  type StatusSums,
} from '../../db/rollups/index.ts';

export function rejectionReasons(db: Db, dateRange: DateRange) {
  const source = rollupQuery(reviewRollup, {
    by: ['category_id', 'reason'],
    where: { decision: equalTo('reject') },
    dateRange,
  });
  return queryRows<{ category_id: string; category: string; reason: string; count: number }>(
    db,
    sql`select category_id, name as category, reason, ${sumSql()} as count
      from ${source} join categories on categories.id = category_id
      group by 1, 2, 3 having sum(n) > 0 order by 4 desc, 2, 3`,
  );
}

export async function confidenceBands(db: Db) {
  const sums = await queryRows<StatusSums & { band: number | null }>(
    db,
    sql`select band, ${statusSumsSql} from ${rollupQuery(submissionRollup, { by: ['band', 'status'] })} group by 1`,
  );
  const decidedIn = (band: number | null) => {
    const { approved = 0, rejected = 0 } = sums.find((row) => row.band === band) ?? {};
    return { approved, rejected, approval_rate: percent(approved, approved + rejected) };
  };
  const bands = Array.from({ length: 10 }, (_, band) => ({ band, ...decidedIn(band) }));

  // This is the area under the ROC curve: the share of approved and rejected pairs that the score puts in the right
  // order.
  let rightPairs = 0;
  let approvedSoFar = 0;
  let rejectedBelow = 0;
  for (const { approved, rejected } of bands) {
    rightPairs += approved * (rejectedBelow + rejected / 2);
    approvedSoFar += approved;
    rejectedBelow += rejected;
  }
  const unscored = decidedIn(null);
  return {
    bands,
    ranking_accuracy: percent(rightPairs, approvedSoFar * rejectedBelow),
    unscored: unscored.approved + unscored.rejected,
  };
}

export async function deviceShares(db: Db) {
  const counts = await queryRows<{ name: string; count: number }>(
    db,
    sql`select device as name, ${sumSql()} as count from ${rollupQuery(submissionRollup, { by: ['device'] })}
      group by 1 having sum(n) > 0 order by 2 desc, 1`,
  );
  const all = counts.reduce((sum, { count }) => sum + count, 0);
  return counts.map((row) => ({ ...row, percent: (100 * row.count) / all }));
}
