import { sql } from 'drizzle-orm';
import { sumSql } from './query.ts';

export interface DecisionSums {
  approved: number;
  rejected: number;
  timed: number;
  total_ms: number;
}

/** Selects `DecisionSums` from a query on the review rollup that has the column `decision`. */
export const decisionSumsSql = sql`
  ${sumSql(sql`decision = 'approve'`)} as approved, ${sumSql(sql`decision = 'reject'`)} as rejected,
  ${sumSql(undefined, 'timed')} as timed, ${sumSql(undefined, 'total_ms')} as total_ms`;

export function addDecisionSums(parts: DecisionSums[]): DecisionSums {
  const sum = (key: keyof DecisionSums) => parts.reduce((all, part) => all + part[key], 0);
  return {
    approved: sum('approved'),
    rejected: sum('rejected'),
    timed: sum('timed'),
    total_ms: sum('total_ms'),
  };
}

/** Reviews sent without a time are left out. */
export const meanReviewMs = ({ timed, total_ms }: DecisionSums) => (timed ? total_ms / timed : null);

export interface StatusSums {
  approved: number;
  rejected: number;
  unreviewed: number;
}

/** Selects `StatusSums` from a query on the submission rollup that has the column `status`. */
export const statusSumsSql = sql`
  ${sumSql(sql`status = 'approved'`)} as approved, ${sumSql(sql`status = 'rejected'`)} as rejected,
  ${sumSql(sql`status in ('pending', 'under_review')`)} as unreviewed`;
