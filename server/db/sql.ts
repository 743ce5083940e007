import { and, gte, lt, sql, type SQLWrapper } from 'drizzle-orm';
import type { DateRange } from '#contract/dates';

// These are small pieces of SQL that many queries need.

/** Selects a time column in raw SQL as an ISO string, which is how the API sends it. */
export const isoTimeSql = (column: string) =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as ${column}`;

export const uuidArraySql = (ids: readonly string[]) => sql`${sql.param(ids)}::uuid[]`;

/** A single id is compared with `=`, which lets PostgreSQL use an index's order and keep a prepared plan. */
export const inIds = (column: SQLWrapper, ids: readonly string[]) =>
  ids.length === 1 ? sql`${column} = ${ids[0]}::uuid` : sql`${column} = any(${uuidArraySql(ids)})`;

export const inRangeSql = (column: SQLWrapper, { from, to }: DateRange) =>
  and(from && gte(column, from.toISOString()), to && lt(column, to.toISOString()));

/** Puts text in lower case and drops its accents, so that 'jose' finds 'José' (see migrations/0010_search.sql). */
export const foldSql = (text: SQLWrapper | string) => sql`fold_text(${text})`;

/** Whether folded text contains `part`, in which the user's own % and _ are plain characters. */
export const containsSql = (folded: SQLWrapper, part: string) =>
  sql`${folded} like '%' || regexp_replace(${foldSql(part)}, ${'[\\\\%_]'}, ${'\\\\\\&'}, 'g') || '%'`;

/** PostgreSQL can store neither a NUL nor half of a surrogate pair, so each becomes a replacement character. */
export const storable = (text: string) => text.replace(/[\0\p{Cs}]/gu, '\ufffd');
