import { sql, type SQL } from 'drizzle-orm';
import { krippendorffAlpha, shareWithInterval } from '#contract/agreement';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { queryRows, type Db } from '../../db/index.ts';
import { checksInUse } from './changeQueue.ts';

/** Whether a row of `checks` has an answer that still counts. */
export const isAnsweredSql = sql`checks.decided_at is not null and not checks.void`;

/** Two approvals agree only in the same category. Two rejections agree whatever their reasons. */
export const agreesWithFirstSql = sql`(
  select case decision when 'approve' then checks.status = 'approved' and checks.category_id = reviews.category_id
    else checks.status = 'rejected' end
  from reviews where reviews.id = checks.review_id)`;

/** How often two reviewers, the first deciding and the second answering a check, came to this pair of outcomes. */
interface Cell {
  kind: string;
  first_by: string;
  second_by: string;
  first: string;
  second: string;
  n: number;
}

/** Names a decision's outcome: 'reject', 'approve', or the category that it moved the recording of review `r` to. */
const outcomeSql = (approves: SQL, category: SQL) => sql`case when not ${approves} then 'reject'
  when ${category} = coalesce(r.moved_from, r.category_id) then 'approve' else ${category}::text end`;

/** Computes each reviewer's gold accuracy and agreement, and the team's alpha. Rejection reasons are not compared. */
export async function checkScores(db: Db, viewer: Actor) {
  // A reviewer who saw their score move would learn whether an answer was right, and could then undo it.
  const hidden = !can(viewer.role, 'manage') && (await checksInUse(db));
  const query = sql`select c.kind, r.reviewer_id as first_by, c.assigned_reviewer_id as second_by, count(*)::int as n,
      ${outcomeSql(sql`r.decision = 'approve'`, sql`r.category_id`)} as first,
      ${outcomeSql(sql`c.status = 'approved'`, sql`c.category_id`)} as second
    from checks c join reviews r on r.id = c.review_id
    where c.decided_at is not null and not c.void
      and not (${hidden} and c.assigned_reviewer_id = ${viewer.id})
    group by 1, 2, 3, 5, 6`;
  const cells = await queryRows<Cell>(db, query);
  const count = (some: Cell[]) => some.reduce((sum, { n }) => sum + n, 0);
  const share = (some: Cell[]) =>
    shareWithInterval(count(some.filter((cell) => cell.first === cell.second)), count(some));
  const pairs = cells.filter(({ kind }) => kind === 'second');
  return {
    checked: [...new Set(cells.map((cell) => cell.second_by))],
    scoresOf: (id: string) => ({
      gold: share(cells.filter((cell) => cell.kind === 'gold' && cell.second_by === id)),
      agreement: share(pairs.filter((cell) => cell.first_by === id || cell.second_by === id)),
    }),
    alpha: krippendorffAlpha(pairs.map(({ first, second, n }) => ({ values: [first, second], times: n }))),
    double_reviewed: count(pairs),
  };
}
