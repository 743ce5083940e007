import { sql, type SQL } from 'drizzle-orm';
import { krippendorffAlpha, shareWithInterval } from '#contract/agreement';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { queryRows, type Db } from '../../db/db.ts';
import { checksInUse } from './changeQueue.ts';

/** What an opinion on the recording of review `r` comes to: a rejection, an approval as filed, or a move to a category. */
const outcomeSql = (approves: SQL, category: SQL) => sql`case when not ${approves} then 'reject'
  when ${category} = coalesce(r.moved_from, r.category_id) then 'approve' else ${category}::text end`;

/** Gold accuracy and agreement by reviewer, and the team's alpha. Rejection reasons are not compared. */
export async function checkScores(db: Db, viewer: Actor) {
  // Their own answers would show a reviewer whether each was right, and they could then undo it.
  const hidden = !can(viewer.role, 'manage') && (await checksInUse(db));
  const cells = await queryRows<{
    kind: string;
    first_by: string;
    second_by: string;
    first: string;
    second: string;
    n: number;
  }>(
    db,
    sql`select c.kind, r.reviewer_id as first_by, c.assigned_reviewer_id as second_by, count(*)::int as n,
        ${outcomeSql(sql`r.decision = 'approve'`, sql`r.category_id`)} as first,
        ${outcomeSql(sql`c.status = 'approved'`, sql`c.category_id`)} as second
      from checks c join reviews r on r.id = c.review_id
      where c.decided_at is not null and not c.void
        and not (${hidden} and c.assigned_reviewer_id = ${viewer.id})
      group by 1, 2, 3, 5, 6`,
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
