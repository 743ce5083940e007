import { sql, type SQL } from 'drizzle-orm';

/** A condition for each column. It is handed the column, which is a table's or a tally's. */
export type Conditions<Column extends string = string> = Partial<
  Record<Column, false | ((column: SQL) => SQL)>
>;

export interface Rollup<Dimension extends string> {
  table: string;
  rollupTable: string;
  /** A second table with the same columns, which has no tallies. */
  unionTable?: string;
  /** The rows that count. */
  counted: SQL;
  time: string;
  /** What one row adds to each sum. */
  measures: Record<string, SQL>;
  /** The dimensions that each cut keeps, smallest cut first. The triggers write the same ones. */
  groupings: Record<'always' | 'day' | 'quarter', Record<string, readonly Dimension[]>>;
}

const source = <const Dimension extends string>(declaration: Rollup<Dimension>) => declaration;

export const submissionRollup = source({
  table: 'submissions',
  rollupTable: 'submission_tallies',
  counted: sql`true`,
  time: 'submitted_at',
  measures: { n: sql`1` },
  groupings: {
    always: {
      band: ['band', 'status'],
      state: ['category_id', 'status', 'company_id', 'flags'],
      reviewer: ['assigned_reviewer_id', 'status'],
      contributor: ['contributor_id', 'status'],
      device: ['device'],
    },
    day: { day: ['category_id', 'status'] },
    quarter: { quarter: [] },
  },
});

export const reviewRollup = source({
  table: 'reviews',
  rollupTable: 'review_tallies',
  counted: sql`revoked_at is null`,
  time: 'reviewed_at',
  measures: { n: sql`1`, timed: sql`(review_ms is not null)::int`, total_ms: sql`coalesce(review_ms, 0)` },
  groupings: {
    always: {
      category: ['category_id', 'decision', 'reason'],
      reason: ['reviewer_id', 'decision', 'reason'],
      reviewer: ['reviewer_id', 'category_id', 'decision'],
    },
    day: { reviewer_day: ['reviewer_id', 'decision'], category_day: ['category_id', 'decision', 'reason'] },
    quarter: { quarter: ['decision'] },
  },
});

/** What a reviewer sees as their own work: checks are part of it, or the numbers would give them away. */
export const submissionsWithChecks = { ...submissionRollup, unionTable: 'checks' };
export const reviewsWithAnswers = { ...reviewRollup, unionTable: 'check_answers' };

export const ledgerRollup = source({
  table: 'ledger',
  rollupTable: 'ledger_tallies',
  counted: sql`true`,
  time: 'at',
  measures: { n: sql`1`, amount_minor: sql`amount_minor` },
  groupings: { always: { contributor: ['contributor_id', 'kind'] }, day: {}, quarter: {} },
});

export const eventRollup = source({
  table: 'events',
  rollupTable: 'event_tallies',
  counted: sql`true`,
  time: 'at',
  measures: { n: sql`1` },
  groupings: { always: { actor: ['type', 'actor_id'] }, day: { day: ['type'] }, quarter: {} },
});

export const allRollups = [submissionRollup, reviewRollup, ledgerRollup, eventRollup];

export const equalTo = (value: string | number | undefined) =>
  value !== undefined && ((column: SQL) => sql`${column} = ${value}`);

/** The conditions as SQL, for a query on the source's table alone. */
export const conditionsSql = (where: Conditions) =>
  Object.entries(where).flatMap(([key, condition]) =>
    condition ? condition(sql`${sql.identifier(key)}`) : [],
  );
