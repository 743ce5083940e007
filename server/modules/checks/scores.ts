import { sql } from 'drizzle-orm';
import { krippendorffAlpha, shareWithInterval } from '../../../contract/agreement.ts';
import { rows, type Db } from '../../db/db.ts';

/** Gold accuracy and agreement by reviewer, and the team's alpha. Only approve against reject is compared. */
export async function checkScores(db: Db) {
  const cells = await rows<{
    kind: string;
    first_by: string;
    second_by: string;
    first: string;
    second: string;
    n: number;
  }>(
    db,
    sql`select c.kind, r.reviewer_id as first_by, c.assigned_reviewer_id as second_by, r.decision as first,
        case c.status when 'approved' then 'approve' else 'reject' end as second, count(*)::int as n
      from checks c join reviews r on r.id = c.review_id
      where c.decided_at is not null and not c.void group by 1, 2, 3, 4, 5`,
  );
  const count = (some: typeof cells) => some.reduce((sum, { n }) => sum + n, 0);
  const share = (some: typeof cells) =>
    shareWithInterval(count(some.filter((cell) => cell.first === cell.second)), count(some));
  const pairs = cells.filter(({ kind }) => kind === 'second');
  return {
    checked: [...new Set(cells.map((cell) => cell.second_by))],
    of: (id: string) => ({
      gold: share(cells.filter((cell) => cell.kind === 'gold' && cell.second_by === id)),
      agreement: share(pairs.filter((cell) => cell.first_by === id || cell.second_by === id)),
    }),
    alpha: krippendorffAlpha(pairs.map(({ first, second, n }) => ({ values: [first, second], times: n }))),
    double_reviewed: count(pairs),
  };
}
