import { sql, type SQL } from 'drizzle-orm';
import { inIds } from '../sql.ts';

// A rollup holds a table's rows counted in advance, so that a count never has to scan the table. Triggers append each
// statement's net change (see migrations/0002_tallies.sql), which keeps the sums exact at every moment. The database
// calls a rollup table `*_tallies`, and keeps the name of a row's grouping in the column `cut`.

/** A filter, with a function for each column that builds its condition. `false` leaves a column unfiltered. */
export type Conditions<Column extends string = string> = Partial<
  Record<Column, false | ((column: SQL) => SQL)>
>;

/** How finely a grouping divides time. */
export type Grain = 'allTime' | 'day' | 'quarterHour';

export interface Rollup<Dimension extends string> {
  table: string;
  rollupTable: string;
  /** A second, small table with the same columns. Its rows are counted too, straight from the table. */
  unionTable?: string;
  /** The condition for the rows that are counted. */
  counted: SQL;
  /** A further filter for any query that groups or filters by one of these columns. */
  implied?: Record<string, Conditions>;
  /** The column that date filters apply to. */
  time: string;
  /** What one row adds to each sum. */
  measures: Record<string, SQL>;
  /** The columns that each grouping keeps, with the smallest grouping first. The triggers must write the same ones. */
  groupings: Record<Grain, Record<string, readonly Dimension[]>>;
}

const defineRollup = <const Dimension extends string>(rollup: Rollup<Dimension>) => rollup;

export const submissionRollup = defineRollup({
  table: 'submissions',
  rollupTable: 'submission_tallies',
  counted: sql`true`,
  time: 'submitted_at',
  measures: { n: sql`1` },
  groupings: {
    allTime: {
      band: ['band', 'status'],
      state: ['category_id', 'status', 'company_id', 'flags'],
      reviewer: ['assigned_reviewer_id', 'status'],
      contributor: ['contributor_id', 'status'],
      device: ['device'],
    },
    day: { day: ['category_id', 'status'] },
    quarterHour: { quarter: [] },
  },
});

export const reviewRollup = defineRollup({
  table: 'reviews',
  rollupTable: 'review_tallies',
  counted: sql`revoked_at is null`,
  // A decision made in bulk counts in the collection's figures, but in no reviewer's.
  implied: { reviewer_id: { method: (column) => sql`${column} = 'single'` } },
  time: 'reviewed_at',
  measures: { n: sql`1`, timed: sql`(review_ms is not null)::int`, total_ms: sql`coalesce(review_ms, 0)` },
  groupings: {
    allTime: {
      category: ['category_id', 'decision', 'reason', 'method'],
      reason: ['reviewer_id', 'decision', 'reason', 'method'],
      reviewer: ['reviewer_id', 'category_id', 'decision', 'method'],
    },
    day: {
      reviewer_day: ['reviewer_id', 'decision', 'method'],
      category_day: ['category_id', 'decision', 'reason', 'method'],
    },
    quarterHour: { quarter: ['decision', 'method'] },
  },
});

// A reviewer's own lists and counts include their checks. Otherwise the numbers would show which clips are checks.
export const submissionsWithChecks = { ...submissionRollup, unionTable: 'checks' };
export const reviewsWithAnswers = { ...reviewRollup, unionTable: 'check_answers' };

export const ledgerRollup = defineRollup({
  table: 'ledger',
  rollupTable: 'ledger_tallies',
  counted: sql`true`,
  time: 'at',
  measures: { n: sql`1`, amount_minor: sql`amount_minor` },
  groupings: { allTime: { contributor: ['contributor_id', 'kind'] }, day: {}, quarterHour: {} },
});

export const eventRollup = defineRollup({
  table: 'events',
  rollupTable: 'event_tallies',
  counted: sql`true`,
  time: 'at',
  measures: { n: sql`1` },
  groupings: { allTime: { actor: ['type', 'actor_id'] }, day: { day: ['type'] }, quarterHour: {} },
});

export const allRollups = [submissionRollup, reviewRollup, ledgerRollup, eventRollup];

export const oneOf = (ids: string[]) => (column: SQL) => inIds(column, ids);

export const equalTo = (value: string | number | undefined) =>
  value !== undefined && ((column: SQL) => sql`${column} = ${value}`);

/** Turns a filter into SQL conditions. A table and its rollup name their columns alike, so these suit both. */
export const conditionsSql = (where: Conditions = {}) =>
  Object.entries(where).flatMap(([key, condition]) =>
    condition ? condition(sql`${sql.identifier(key)}`) : [],
  );
