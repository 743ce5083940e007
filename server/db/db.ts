import { eq, type SQL } from 'drizzle-orm';
import {
  PgDialect,
  type AnyPgColumn,
  type PgDatabase,
  type PgQueryResultHKT,
  type PgTable,
  type PgUpdateSetSource,
} from 'drizzle-orm/pg-core';
import { hasCode } from '../errors.ts';

/** The database, or a transaction on it. Inside a transaction use only its own handle, or PGlite deadlocks. */
export type Db = PgDatabase<PgQueryResultHKT>;

export interface Database {
  db: Db;
  /** True for PGlite, and false for a PostgreSQL server. */
  embedded: boolean;
  /** Runs SQL for pg-boss, which may send several statements at once. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Reads the data as of one moment, without blocking writers. It may create `folder` to hold a copy. */
  snapshot<T>(folder: string, read: (snapshot: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** The first row of a statement that always returns one. */
export function singleRow<Row>([row]: Row[]): Row {
  if (row === undefined) throw new Error('The statement returned no row.');
  return row;
}

/** Runs raw SQL. Cast counts to int or float8, because the two drivers disagree about bigint. */
export async function queryRows<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

export const queryRow = <Row>(db: Db, query: SQL) => queryRows<Row>(db, query).then(singleRow);

const dialect = new PgDialect();
const statementNames = new Map<string, string>();

/**
 * Runs raw SQL as a prepared statement, which PostgreSQL plans only once for each connection. Use it only where the
 * best plan is the same for all values.
 */
export async function queryPrepared<Row>(db: Db, query: SQL): Promise<Row[]> {
  const built = dialect.sqlToQuery(query);
  const name = statementNames.get(built.sql) ?? `earshot_${statementNames.size}`;
  statementNames.set(built.sql, name);
  const result = await db._.session.prepareQuery(built, undefined, name, false).execute();
  return (result as { rows: Row[] }).rows;
}

type TableWithId = PgTable & { id: AnyPgColumn };

export async function findById<Table extends TableWithId>(db: Db, table: Table, id: string) {
  const [row] = await db.select().from<PgTable>(table).where(eq(table.id, id));
  return row as Table['$inferSelect'] | undefined;
}

export const updateById = <Table extends TableWithId>(
  db: Db,
  table: Table,
  id: string,
  values: PgUpdateSetSource<Table>,
) => db.update(table).set(values).where(eq(table.id, id));

export const idsOf = <Id>(rows: readonly { id: Id }[]) => rows.map(({ id }) => id);

export const isUniqueViolation = (error: unknown) => hasCode(error, '23505');
export const isStillReferenced = (error: unknown) => hasCode(error, '23503', '23001');
