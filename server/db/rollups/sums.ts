import { sql } from 'drizzle-orm';
import { total } from './query.ts';

export interface DecisionSums {
  approved: number;
  rejected: number;
  timed: number;
  total_ms: number;
}

/** Over review facts by `decision`. */
export const decisionSums = sql`
  ${total(sql`decision = 'approve'`)} as approved, ${total(sql`decision = 'reject'`)} as rejected,
  ${total(undefined, 'timed')} as timed, ${total(undefined, 'total_ms')} as total_ms`;

export function addedUp(parts: DecisionSums[]): DecisionSums {
  const sum = (key: keyof DecisionSums) => parts.reduce((all, part) => all + part[key], 0);
  return {
    approved: sum('approved'),
    rejected: sum('rejected'),
    timed: sum('timed'),
    total_ms: sum('total_ms'),
  };
}

/** Reviews sent without a time are left out. */
export const meanMs = ({ timed, total_ms }: DecisionSums) => (timed ? total_ms / timed : null);

export interface StatusSums {
  approved: number;
  rejected: number;
  unreviewed: number;
}

/** Over submission facts by `status`. */
export const statusSums = sql`
  ${total(sql`status = 'approved'`)} as approved, ${total(sql`status = 'rejected'`)} as rejected,
  ${total(sql`status in ('pending', 'under_review')`)} as unreviewed`;
