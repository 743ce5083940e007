import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { hasCode } from '../errors.ts';

/** The database or a transaction on it. Inside a transaction use only its own handle: PGlite would deadlock. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** PGlite runs no autovacuum. */
  embedded: boolean;
  /** For pg-boss, which sends several statements at once. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** A long read of one moment that holds up no one. It may use `folder`, which does not exist yet. */
  snapshot<T>(folder: string, read: (moment: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** Rows of raw SQL. Cast counts to int or float8: the two drivers disagree about bigint. */
export async function queryRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

/** The row of a statement that always gives one. */
export function singleRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement gave no row.');
  return row;
}

export const PREPARED = '/* prepared */ ';

/** Has PostgreSQL plan a statement once for each connection. Only for one whose best plan is the same for all values. */
export const prepared = (query: SQL) => sql`${sql.raw(PREPARED)}${query}`;

/** A time column of raw SQL, as the wire has it. */
export const isoTimeSql = (column: string) =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as ${column}`;

export const uuidArraySql = (ids: readonly string[]) => sql`${sql.param(ids)}::uuid[]`;

/** Plain equality, where it will do, keeps an index's order and a prepared plan. */
export const inIds = (column: SQLWrapper, ids: readonly string[]) =>
  ids.length === 1 ? sql`${column} = ${ids[0]}::uuid` : sql`${column} = any(${uuidArraySql(ids)})`;

/** An ILIKE pattern in which the user's own % and _ are plain characters. */
export const containsPattern = (text: string) => `%${text.normalize('NFC').replace(/[\\%_]/g, '\\$&')}%`;

export const isUuid = (text: string) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

export const isUniqueViolation = (error: unknown) => hasCode(error, '23505');
export const isStillReferenced = (error: unknown) => hasCode(error, '23503', '23001');

const lockIds = { migration: 1, assignment: 2, categories: 3, rollups: 4, uploads: 5, payouts: 6 };
const lockKey = (name: keyof typeof lockIds) => sql.raw(`hashtext('earshot'), ${lockIds[name]}`);

/** Makes transactions of one kind take turns, across all servers. */
export async function advisoryLock(tx: Db, name: keyof typeof lockIds) {
  await tx.execute(sql`select pg_advisory_xact_lock(${lockKey(name)})`);
}

const lastInLine = new WeakMap<Db, Map<string, Promise<unknown>>>();

/**
 * A transaction that begins by taking a lock. Callers in one process first wait for each other without a
 * connection. If they all waited in the database, they could use up the pool and stall unrelated requests.
 */
export function lockedTransaction<T>(db: Db, name: keyof typeof lockIds, work: (tx: Db) => Promise<T>) {
  const lines = lastInLine.get(db) ?? new Map<string, Promise<unknown>>();
  const result = (lines.get(name) ?? Promise.resolve()).then(() =>
    db.transaction((tx) => advisoryLock(tx, name).then(() => work(tx))),
  );
  lastInLine.set(db, lines.set(name, Promise.allSettled([result])));
  return result;
}
