import { sql } from 'drizzle-orm';
import type { Span } from '#contract/dates';
import { percent } from '#contract/rates';
import { rows, type Db } from '../../db/db.ts';
import {
  equalTo,
  facts,
  reviewSource,
  statusSums,
  submissionSource,
  total,
  type StatusSums,
} from '../../db/rollups/index.ts';

export function rejectionReasons(db: Db, span: Span) {
  const source = facts(reviewSource, {
    by: ['category_id', 'reason'],
    where: { decision: equalTo('reject') },
    span,
  });
  return rows<{ category_id: string; category: string; reason: string; count: number }>(
    db,
    sql`select category_id, name as category, reason, ${total()} as count
      from ${source} join categories on categories.id = category_id
      group by 1, 2, 3 having sum(n) > 0 order by 4 desc, 2, 3`,
  );
}

export async function confidence(db: Db) {
  const sums = await rows<StatusSums & { band: number | null }>(
    db,
    sql`select band, ${statusSums} from ${facts(submissionSource, { by: ['band', 'status'] })} group by 1`,
  );
  const decidedIn = (band: number | null) => {
    const { approved = 0, rejected = 0 } = sums.find((row) => row.band === band) ?? {};
    return { approved, rejected, approval_rate: percent(approved, approved + rejected) };
  };
  const bands = Array.from({ length: 10 }, (_, band) => ({ band, ...decidedIn(band) }));

  // The area under the ROC curve: of all pairs of an approved and a rejected clip, those that the score ranks rightly.
  let [right, approvedSoFar, rejectedBelow] = [0, 0, 0];
  for (const { approved, rejected } of bands) {
    right += approved * (rejectedBelow + rejected / 2);
    approvedSoFar += approved;
    rejectedBelow += rejected;
  }
  const unscored = decidedIn(null);
  return {
    bands,
    ranking_accuracy: percent(right, approvedSoFar * rejectedBelow),
    unscored: unscored.approved + unscored.rejected,
  };
}
