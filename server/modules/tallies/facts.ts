import { and, sql, type SQL } from 'drizzle-orm';
import { shiftDay, startOfDay, type Span } from '../../../contract/dates.ts';
import { only, rows, type Db } from '../../db/db.ts';
import { within } from '../../db/fields.ts';
import { applied, type Conditions, type Source } from './sources.ts';

interface Question<Dimension extends string> {
  by?: NoInfer<Dimension>[];
  where?: Conditions;
  span?: Span;
}

const bucketMs = { day: 86_400_000, quarter: 900_000 };
const name = (identifier: string) => sql`${sql.identifier(identifier)}`;

/** The whole buckets inside a span, and the ends that stick out of them. */
function split({ from, to }: Span, size: number) {
  const first = from && new Date(Math.ceil(from.getTime() / size) * size);
  const last = to && new Date(Math.floor(to.getTime() / size) * size);
  if (first && last && first >= last) return null;
  const ends = [
    { from, to: first },
    { from: last, to },
  ];
  return {
    whole: { from: first, to: last },
    ends: ends.filter((end) => end.from && end.to && end.from < end.to),
  };
}

const rowsOf = (source: Source<string>, table: string, where: Conditions, span: Span) =>
  sql`${name(table)} where ${and(source.counted, within(name(source.time), span), ...applied(where))}`;

function select<D extends string>(
  source: Source<D>,
  question: Question<D>,
  grain: 'always' | 'day' | 'quarter',
) {
  const { by = [], where = {}, span = {} } = question;
  const measures = Object.entries(source.measures);
  const columns = (time: string, values: SQL[]) =>
    sql.join([sql`${name(time)} as at`, ...by.map(name), ...values], sql`, `);
  const perRow = columns(
    source.time,
    measures.map(([key, value]) => sql`${value} as ${name(key)}`),
  );
  const summed = columns(
    'bucket',
    measures.map(([key]) => name(key)),
  );
  const fromTable = (table: string, part: Span) =>
    sql`select ${perRow} from ${rowsOf(source, table, where, part)}`;

  const needed = [...by, ...Object.keys(where).filter((column) => where[column])];
  const [cut] =
    Object.entries(source.cuts[grain]).find(([, kept]) =>
      needed.every((column) => kept.includes(column as D)),
    ) ?? [];
  const parts = grain === 'always' ? { whole: {}, ends: [] } : split(span, bucketMs[grain]);
  const selects =
    cut && parts
      ? [
          sql`select ${summed} from ${name(source.tallies)}
            where ${and(sql`cut = ${cut}`, within(name('bucket'), parts.whole), ...applied(where))}`,
          ...parts.ends.map((end) => fromTable(source.table, end)),
        ]
      : [fromTable(source.table, span)];
  if (source.beside) selects.push(fromTable(source.beside, span));
  return sql`(${sql.join(selects, sql` union all `)}) as facts`;
}

/**
 * A relation to sum over, with the `by` columns and the source's measures. It reads the tallies where a cut
 * can answer and the table itself where none can; the sums are exact either way.
 */
export const facts = <D extends string>(source: Source<D>, question: Question<D> = {}) =>
  select(source, question, question.span?.from || question.span?.to ? 'day' : 'always');

/** Facts with `day`, the index into `days`. Every zone's days begin on a quarter hour, so no bucket straddles two. */
export function dailyFacts<D extends string>(
  source: Source<D>,
  question: Question<D>,
  days: string[],
  zone: string,
) {
  const edges = [...days, shiftDay(days.at(-1) ?? '', 1)].map((day) => startOfDay(day, zone));
  const inner = select(source, { ...question, span: { from: edges[0], to: edges.at(-1) } }, 'quarter');
  const starts = sql.param(edges.map((edge) => edge.toISOString()));
  return sql`(select *, width_bucket(at, ${starts}::timestamptz[]) - 1 as day from ${inner}) as facts`;
}

/** The sum of a measure, as a number and never null. */
export const total = (where: SQL = sql`true`, measure = 'n') =>
  sql<number>`coalesce(sum(${name(measure)}) filter (where ${where}), 0)::float8`;

export async function countOf<D extends string>(db: Db, source: Source<D>, question: Question<D>) {
  return only(await rows<{ n: number }>(db, sql`select ${total()} as n from ${facts(source, question)}`)).n;
}

/** The rows that a question counts, in time order, as a listing for `pageOf`. */
export function timeline(source: Source<string>, { where = {}, span = {} }: Omit<Question<string>, 'by'>) {
  const tables = source.beside ? [source.table, source.beside] : [source.table];
  const selects = tables.map(
    (table) => sql`select id, ${name(source.time)} as at from ${rowsOf(source, table, where, span)}`,
  );
  return {
    from: sql`(${sql.join(selects, sql` union all `)}) as listed`,
    order: [name('at'), name('id')],
    count: (db: Db) => countOf(db, source, { where, span }),
  };
}
