import { sql } from 'drizzle-orm';
import type { DateRange } from '#contract/dates';
import { percent } from '#contract/rates';
import { queryRows, type Db } from '../../db/index.ts';
import {
  countBy,
  countStatusesBy,
  equalTo,
  reviewRollup,
  rollupQuery,
  submissionRollup,
  sumSql,
} from '../../db/rollups/index.ts';

export function rejectionReasons(db: Db, dateRange: DateRange) {
  const where = { decision: equalTo('reject') };
  const source = rollupQuery(reviewRollup, { by: ['category_id', 'reason'], where, dateRange });
  const query = sql`select category_id, name as category, reason, ${sumSql()} as count
    from ${source} join categories on categories.id = category_id
    group by 1, 2, 3 having sum(n) > 0 order by 4 desc, 2, 3`;
  return queryRows<{ category_id: string; category: string; reason: string; count: number }>(db, query);
}

export async function confidenceBands(db: Db) {
  const countsOf = await countStatusesBy(db, 'band');
  const decidedIn = (band: number | null) => {
    const { approved, rejected } = countsOf(band);
    return { approved, rejected, approval_rate: percent(approved, approved + rejected) };
  };
  const bands = Array.from({ length: 10 }, (_, band) => ({ band, ...decidedIn(band) }));

  // This is the area under the ROC curve: the share of approved and rejected pairs that the score orders rightly.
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
  const counts = await countBy(db, submissionRollup, 'device');
  const all = [...counts.values()].reduce((sum, count) => sum + count, 0);
  return [...counts].map(([name, count]) => ({ name, count, percent: (100 * count) / all }));
}
