import { and, sql, type SQL } from 'drizzle-orm';
import { shiftDay, startOfDay, type DateRange } from '#contract/dates';
import { queryRow, queryRows, type Db } from '../db.ts';
import { inRangeSql } from '../sql.ts';
import { conditionsSql, type Conditions, type Grain, type Rollup } from './definitions.ts';

// Counts and sums are read through `rollupQuery`. It reads the smallest grouping that has every column which the
// query needs, or else the table itself.

export interface RollupFilter {
  where?: Conditions;
  dateRange?: DateRange;
}

interface Query<Dimension extends string> extends RollupFilter {
  /** The columns that the result must have, so that the caller can group or filter by them. */
  by?: NoInfer<Dimension>[];
}

/** A date range whose rows are added to the result, or subtracted from it. */
interface Part {
  dateRange: DateRange;
  subtract: boolean;
}

const bucketMs = { day: 86_400_000, quarterHour: 900_000 };
const columnSql = (name: string) => sql`${sql.identifier(name)}`;

/**
 * Rounds a range to whole buckets, and gives the remainders that correct for the rounding. A range that begins at
 * 02:00 is rounded back to midnight, so the two hours in between are subtracted again.
 */
function splitIntoBuckets({ dateRange: { from, to }, subtract }: Part, size: number) {
  const round = (time?: Date) => time && new Date(Math.round(time.getTime() / size) * size);
  const buckets = { from: round(from), to: round(to) };
  if (buckets.from && buckets.to && buckets.from >= buckets.to) return null;

  function remainder(start?: Date, end?: Date): Part[] {
    if (!start || !end || +start === +end) return [];
    if (start < end) return [{ dateRange: { from: start, to: end }, subtract }];
    return [{ dateRange: { from: end, to: start }, subtract: !subtract }];
  }
  return { buckets, remainders: [...remainder(from, buckets.from), ...remainder(buckets.to, to)] };
}

const neededColumns = ({ by = [], where = {} }: Query<string>) => [
  ...by,
  ...Object.keys(where).filter((column) => where[column]),
];

function withImplied({ implied = {} }: Rollup<string>, query: Query<string>): Query<string> {
  const further = neededColumns(query).flatMap((column) => Object.entries(implied[column] ?? {}));
  return { ...query, where: { ...query.where, ...Object.fromEntries(further) } };
}

/** Names the smallest grouping of this grain that has every column which the query groups or filters by. */
function smallestGrouping(rollup: Rollup<string>, grain: Grain, query: Query<string>) {
  const needed = neededColumns(query);
  const groupings = Object.entries(rollup.groupings[grain]);
  return groupings.find(([, columns]) => needed.every((column) => columns.includes(column)))?.[0];
}

/** The columns that each branch of the union selects: the time, the `by` columns and the measures. */
function selectListSql(time: string, { by = [] }: Query<string>, measures: [string, SQL][], part: Part) {
  const sign = sql.raw(part.subtract ? '-' : '');
  const values = measures.map(([name, value]) => sql`${sign}(${value}) as ${columnSql(name)}`);
  return sql.join([sql`${columnSql(time)} as at`, ...by.map(columnSql), ...values], sql`, `);
}

/** The FROM and WHERE clauses for a table's rows that match, without the word FROM. */
export function matchingRowsSql(rollup: Rollup<string>, table: string, filter: RollupFilter) {
  const inRange = inRangeSql(columnSql(rollup.time), filter.dateRange ?? {});
  return sql`${sql.identifier(table)} where ${and(rollup.counted, inRange, ...conditionsSql(filter.where))}`;
}

function fromTableSql(rollup: Rollup<string>, table: string, query: Query<string>, part: Part) {
  return sql`select ${selectListSql(rollup.time, query, Object.entries(rollup.measures), part)}
    from ${matchingRowsSql(rollup, table, { where: query.where, dateRange: part.dateRange })}`;
}

function fromGroupingSql(rollup: Rollup<string>, grouping: string, query: Query<string>, part: Part) {
  const sums = Object.keys(rollup.measures).map((name): [string, SQL] => [name, columnSql(name)]);
  const inRange = inRangeSql(sql`bucket`, part.dateRange);
  // The grouping's name is not a parameter, so that the planner can tell how many rows it has.
  const where = and(sql.raw(`cut = '${grouping}'`), inRange, ...conditionsSql(query.where));
  return sql`select ${selectListSql('bucket', query, sums, part)} from ${sql.identifier(rollup.rollupTable)} where ${where}`;
}

/** Reads whole buckets from the first of `grains`, the remainders from the next, and what is left from the table. */
function unionSql(rollup: Rollup<string>, asked: Query<string>, grains: Grain[]) {
  const query = withImplied(rollup, asked);
  function branchesFor(part: Part, [grain, ...finer]: Grain[]): SQL[] {
    if (!grain) return [fromTableSql(rollup, rollup.table, query, part)];
    const grouping = smallestGrouping(rollup, grain, query);
    const split =
      grain === 'allTime' ? { buckets: {}, remainders: [] } : splitIntoBuckets(part, bucketMs[grain]);
    if (!grouping || !split) return branchesFor(part, finer);
    return [
      fromGroupingSql(rollup, grouping, query, { ...part, dateRange: split.buckets }),
      ...split.remainders.flatMap((remainder) => branchesFor(remainder, finer)),
    ];
  }
  const everything = { dateRange: query.dateRange ?? {}, subtract: false };
  const branches = branchesFor(everything, grains);
  if (rollup.unionTable) branches.push(fromTableSql(rollup, rollup.unionTable, query, everything));
  return sql`(${sql.join(branches, sql` union all `)}) as rollup_rows`;
}

/**
 * Builds a subquery with the `by` columns and the rollup's measures, to put after FROM and add up with `sumSql`.
 * A single row of it means nothing and may be negative, but every sum is exact.
 */
export function rollupQuery<D extends string>(rollup: Rollup<D>, query: Query<D> = {}) {
  const hasDates = query.dateRange?.from || query.dateRange?.to;
  return unionSql(rollup, query, hasDates ? ['day', 'quarterHour'] : ['allTime']);
}

/**
 * A `rollupQuery` with a further column `day`, which is an index into `days`. In every time zone a day begins on a
 * quarter hour, so no bucket belongs to two days.
 */
export function dailyRollupQuery<D extends string>(
  rollup: Rollup<D>,
  query: Query<D>,
  days: string[],
  zone: string,
) {
  const edges = [...days, shiftDay(days.at(-1) ?? '', 1)].map((day) => startOfDay(day, zone));
  const rows = unionSql(rollup, { ...query, dateRange: { from: edges[0], to: edges.at(-1) } }, [
    'quarterHour',
  ]);
  const starts = sql.param(edges.map((edge) => edge.toISOString()));
  return sql`(select *, width_bucket(at, ${starts}::timestamptz[]) - 1 as day from ${rows}) as daily_rows`;
}

/** Adds up a measure of a `rollupQuery`, by default its count. The sum is a number, and never null. */
export const sumSql = (where: SQL = sql`true`, measure = 'n') =>
  sql<number>`coalesce(sum(${columnSql(measure)}) filter (where ${where}), 0)::float8`;

export async function countRows(db: Db, rollup: Rollup<string>, filter: RollupFilter = {}) {
  return (await queryRow<{ n: number }>(db, sql`select ${sumSql()} as n from ${rollupQuery(rollup, filter)}`))
    .n;
}

/** Counts the rows for each value of one column. The commonest value comes first, and one with no rows is left out. */
export async function countBy<D extends string>(
  db: Db,
  rollup: Rollup<D>,
  column: NoInfer<D>,
  filter: RollupFilter = {},
) {
  const query = sql`select ${columnSql(column)} as value, ${sumSql()} as n
    from ${rollupQuery(rollup, { ...filter, by: [column] })}
    group by 1 having sum(n) > 0 order by 2 desc, 1`;
  const counts = await queryRows<{ value: string; n: number }>(db, query);
  return new Map(counts.map(({ value, n }) => [value, n]));
}

/** Describes a list for `readPage`. Its rows come from the table in time order, and its total from the rollup. */
export function listByTime(rollup: Rollup<string>, filter: RollupFilter) {
  const tables = rollup.unionTable ? [rollup.table, rollup.unionTable] : [rollup.table];
  const branches = tables.map(
    (table) => sql`select id, ${columnSql(rollup.time)} as at from ${matchingRowsSql(rollup, table, filter)}`,
  );
  return {
    from: sql`(${sql.join(branches, sql` union all `)}) as listed`,
    order: [sql`at`, sql`id`],
    count: (db: Db) => countRows(db, rollup, filter),
  };
}
