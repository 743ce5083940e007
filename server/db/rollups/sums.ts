import { sql } from 'drizzle-orm';
import { queryRow, queryRows, type Db } from '../db.ts';
import { reviewRollup, submissionRollup } from './definitions.ts';
import { rollupQuery, sumSql, type RollupFilter } from './query.ts';

// These are the sums that most reports are made of: submissions by status, and reviews by decision.

export const noDecisions = { approved: 0, rejected: 0, timed: 0, total_ms: 0 };
export type DecisionSums = typeof noDecisions;

/** Selects `DecisionSums` from a query on the review rollup that has the column `decision`. */
export const decisionSumsSql = sql`
  ${sumSql(sql`decision = 'approve'`)} as approved, ${sumSql(sql`decision = 'reject'`)} as rejected,
  ${sumSql(undefined, 'timed')} as timed, ${sumSql(undefined, 'total_ms')} as total_ms`;

export function sumDecisions(db: Db, rollup: typeof reviewRollup, filter: RollupFilter = {}) {
  const rows = rollupQuery(rollup, { ...filter, by: ['decision'] });
  return queryRow<DecisionSums>(db, sql`select ${decisionSumsSql} from ${rows}`);
}

/** Reviews sent without a time are left out. */
export const meanReviewMs = ({ timed, total_ms }: DecisionSums) => (timed ? total_ms / timed : null);

const noSubmissions = { submitted: 0, pending: 0, unreviewed: 0, approved: 0, rejected: 0 };
type StatusCounts = typeof noSubmissions;
type Column = 'category_id' | 'contributor_id' | 'band';

/** Selects `StatusCounts` for each value of a column. `unreviewed` counts both pending and assigned submissions. */
export const statusCountsSql = (column: Column, filter: RollupFilter = {}) => sql`
  select ${sql.identifier(column)}, ${sumSql()} as submitted, ${sumSql(sql`status = 'pending'`)} as pending,
    ${sumSql(sql`status in ('pending', 'under_review')`)} as unreviewed,
    ${sumSql(sql`status = 'approved'`)} as approved, ${sumSql(sql`status = 'rejected'`)} as rejected
  from ${rollupQuery(submissionRollup, { ...filter, by: [column, 'status'] })} group by 1`;

/** Counts submissions by status, and returns a function that gives the counts for one value of the column. */
export async function countStatusesBy(db: Db, column: Column, filter?: RollupFilter) {
  const rows = await queryRows<StatusCounts & Record<Column, unknown>>(db, statusCountsSql(column, filter));
  const counts = new Map(rows.map((row) => [row[column], row]));
  return (value: string | number | null): StatusCounts => counts.get(value) ?? noSubmissions;
}
