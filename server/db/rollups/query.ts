import { and, sql, type SQL } from 'drizzle-orm';
import { shiftDay, startOfDay, type DateRange } from '#contract/dates';
import { queryRows, singleRow, type Db } from '../db.ts';
import { inRangeSql } from '../people.ts';
import { conditionsSql, type Conditions, type Rollup } from './definitions.ts';

interface Question<Dimension extends string> {
  by?: NoInfer<Dimension>[];
  where?: Conditions;
  dateRange?: DateRange;
}

type Grain = keyof Rollup<string>['groupings'];

/** A stretch of time that is added to an answer, or taken from it. */
interface Part {
  dateRange: DateRange;
  adds: boolean;
}

const bucketMs = { day: 86_400_000, quarter: 900_000 };
const name = (identifier: string) => sql`${sql.identifier(identifier)}`;

/** A span moved to the nearest edges of buckets, and the slivers that correct for the move. */
function split({ dateRange: { from, to }, adds }: Part, size: number) {
  const nearest = (time?: Date) => time && new Date(Math.round(time.getTime() / size) * size);
  const whole = { from: nearest(from), to: nearest(to) };
  if (whole.from && whole.to && whole.from >= whole.to) return null;
  const between = (start?: Date, end?: Date): Part[] => {
    if (!start || !end || +start === +end) return [];
    return [
      start < end
        ? { dateRange: { from: start, to: end }, adds }
        : { dateRange: { from: end, to: start }, adds: !adds },
    ];
  };
  return { whole, slivers: [...between(from, whole.from), ...between(whole.to, to)] };
}

const rowsOf = (source: Rollup<string>, table: string, where: Conditions, dateRange: DateRange) =>
  sql`${name(table)} where ${and(source.counted, inRangeSql(name(source.time), dateRange), ...conditionsSql(where))}`;

/** Answers what it can from the first of `grains`, the rest from the next, and what is left from the table. */
function select<D extends string>(source: Rollup<D>, question: Question<D>, grains: Grain[]) {
  const { by = [], where = {}, dateRange = {} } = question;
  const needed = [...by, ...Object.keys(where).filter((column) => where[column])];
  const columns = (time: string, adds: boolean, valueOf: (key: string, perRow: SQL) => SQL) => {
    const measures = Object.entries(source.measures).map(
      ([key, perRow]) => sql`${sql.raw(adds ? '' : '-')}(${valueOf(key, perRow)}) as ${name(key)}`,
    );
    return sql.join([sql`${name(time)} as at`, ...by.map(name), ...measures], sql`, `);
  };
  const fromTable = (table: string, part: Part) =>
    sql`select ${columns(source.time, part.adds, (_key, perRow) => perRow)} from ${rowsOf(source, table, where, part.dateRange)}`;

  function read(part: Part, [grain, ...finer]: Grain[]): SQL[] {
    if (!grain) return [fromTable(source.table, part)];
    const [cut] =
      Object.entries(source.groupings[grain]).find(([, kept]) =>
        needed.every((column) => kept.includes(column as D)),
      ) ?? [];
    const parts = grain === 'always' ? { whole: {}, slivers: [] } : split(part, bucketMs[grain]);
    if (!cut || !parts) return read(part, finer);
    // The cut is spelled out, so that a prepared plan knows its size.
    const tallied = and(
      sql.raw(`cut = '${cut}'`),
      inRangeSql(name('bucket'), parts.whole),
      ...conditionsSql(where),
    );
    return [
      sql`select ${columns('bucket', part.adds, name)} from ${name(source.rollupTable)} where ${tallied}`,
      ...parts.slivers.flatMap((sliver) => read(sliver, finer)),
    ];
  }

  const selects = read({ dateRange, adds: true }, grains);
  if (source.unionTable) selects.push(fromTable(source.unionTable, { dateRange, adds: true }));
  return sql`(${sql.join(selects, sql` union all `)}) as facts`;
}

/**
 * A relation to sum over, with the `by` columns and the source's measures. It reads the tallies where a cut
 * can answer and the table itself where none can. Single rows may be negative; the sums are exact.
 */
export const rollupQuery = <D extends string>(source: Rollup<D>, question: Question<D> = {}) =>
  select(
    source,
    question,
    question.dateRange?.from || question.dateRange?.to ? ['day', 'quarter'] : ['always'],
  );

/** Facts with `day`, the index into `days`. Every zone's days begin on a quarter hour, so no bucket straddles two. */
export function dailyRollupQuery<D extends string>(
  source: Rollup<D>,
  question: Question<D>,
  days: string[],
  zone: string,
) {
  const edges = [...days, shiftDay(days.at(-1) ?? '', 1)].map((day) => startOfDay(day, zone));
  const inner = select(source, { ...question, dateRange: { from: edges[0], to: edges.at(-1) } }, ['quarter']);
  const starts = sql.param(edges.map((edge) => edge.toISOString()));
  return sql`(select *, width_bucket(at, ${starts}::timestamptz[]) - 1 as day from ${inner}) as facts`;
}

/** The sum of a measure, as a number and never null. */
export const sumSql = (where: SQL = sql`true`, measure = 'n') =>
  sql<number>`coalesce(sum(${name(measure)}) filter (where ${where}), 0)::float8`;

export async function countRows<D extends string>(db: Db, source: Rollup<D>, question: Question<D>) {
  return singleRow(
    await queryRows<{ n: number }>(db, sql`select ${sumSql()} as n from ${rollupQuery(source, question)}`),
  ).n;
}

/** The rows that a question counts, in time order, as a listing for `pageOf`. */
export function listByTime(
  source: Rollup<string>,
  { where = {}, dateRange = {} }: Omit<Question<string>, 'by'>,
) {
  const tables = source.unionTable ? [source.table, source.unionTable] : [source.table];
  const selects = tables.map(
    (table) => sql`select id, ${name(source.time)} as at from ${rowsOf(source, table, where, dateRange)}`,
  );
  return {
    from: sql`(${sql.join(selects, sql` union all `)}) as listed`,
    order: [name('at'), name('id')],
    count: (db: Db) => countRows(db, source, { where, dateRange }),
  };
}
