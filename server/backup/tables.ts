import { is, sql } from 'drizzle-orm';
import { getTableConfig, PgTable } from 'drizzle-orm/pg-core';
import { queryRows, type Db } from '../db/index.ts';
import { migrate } from '../db/migrate.ts';
import * as schema from '../db/schema/index.ts';

export interface Table {
  name: string;
  columns: string[];
  /** The columns that the database computes, which cannot be written. */
  generated: string[];
  /** The columns that the database numbers. */
  identities: string[];
  parents: string[];
  /** The names of the foreign keys by which it refers to itself. */
  selfReferences: string[];
}

const columnsSql = (condition = sql`true`) =>
  sql`array(select attname::text from pg_attribute
    where attrelid = t.oid and attnum > 0 and not attisdropped and ${condition} order by attnum)`;

/** Lists every table with data, whoever made it. Triggers rebuild the rollups and the search table, which are left out. */
const allTables = (db: Db) =>
  queryRows<Table>(
    db,
    sql`select relname::text as name, ${columnsSql()} as columns,
        ${columnsSql(sql`attgenerated <> ''`)} as generated, ${columnsSql(sql`attidentity <> ''`)} as identities,
        array(select p.relname::text from pg_constraint join pg_class p on p.oid = confrelid where conrelid = t.oid) as parents,
        array(select conname::text from pg_constraint where conrelid = t.oid and confrelid = t.oid) as "selfReferences"
      from pg_class t
      where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname !~ '_tallies$|^submission_search$' and relname <> 'schema_versions'
      order by relname`,
  );

function parentsFirst(tables: Table[]) {
  const ordered: Table[] = [];
  for (let left = tables; left.length;) {
    const waiting = left.map(({ name }) => name);
    const ready = left.filter(({ name, parents }) =>
      parents.every((parent) => parent === name || !waiting.includes(parent)),
    );
    if (!ready.length) throw new Error(`The tables ${waiting.join(', ')} refer to one another in a circle.`);
    ordered.push(...ready);
    left = left.filter((table) => !ready.includes(table));
  }
  return ordered;
}

/**
 * The tables that a backup holds, each after those it refers to. The database may be shared, so a table or a
 * column that is not in Earshot's schema is someone else's, and is left out.
 */
export async function tablesToDump(db: Db) {
  const declared = Object.values<unknown>(schema).flatMap((value) =>
    is(value, PgTable) ? getTableConfig(value) : [],
  );
  const ours = (await allTables(db)).flatMap((table) => {
    const known = declared.find(({ name }) => name === table.name)?.columns.map(({ name }) => name);
    return known ? { ...table, columns: table.columns.filter((column) => known.includes(column)) } : [];
  });
  return parentsFirst(ours);
}

/** Migrates up to a backup's version and returns the tables that this made, so an old backup needs no special code. */
export async function createTables(tx: Db, version: number) {
  const theirs = new Set((await allTables(tx)).map(({ name }) => name));
  await migrate(tx, version);
  return (await allTables(tx)).filter(({ name }) => !theirs.has(name));
}

const listSql = (columns: string[]) => sql.join(columns.map(sql.identifier), sql`, `);

/** A row can be a few hundred kilobytes, so only this many are in memory at once. */
const FETCHED_ROWS = 100;

/** Yields the rows in batches, in PostgreSQL's text form, which keeps every type exact. It needs a transaction. */
export async function* dumpRows(tx: Db, { name, columns }: Table) {
  await tx.execute(
    sql`declare dump no scroll cursor for select row(${listSql(columns)})::text as text from ${sql.identifier(name)}`,
  );
  const fetchBatch = () => queryRows<{ text: string }>(tx, sql.raw(`fetch ${FETCHED_ROWS} from dump`));
  for (let batch = await fetchBatch(); batch.length; batch = await fetchBatch())
    yield batch.map(({ text }) => text);
  await tx.execute(sql`close dump`);
}

async function alterSelfReferences(tx: Db, tables: Table[], timing: string) {
  for (const { name, selfReferences } of tables)
    for (const constraint of selfReferences)
      await tx.execute(
        sql`alter table ${sql.identifier(name)} alter constraint ${sql.identifier(constraint)} ${sql.raw(timing)}`,
      );
}

/** A category may come in an earlier part than its parent, so such references are checked by `finishLoading`. */
export const startLoading = (tx: Db, tables: Table[]) =>
  alterSelfReferences(tx, tables, 'deferrable initially deferred');

export async function loadRows(tx: Db, { name, columns, generated }: Table, texts: string[]) {
  const table = sql.identifier(name);
  const list = listSql(columns.filter((column) => !generated.includes(column)));
  await tx.execute(
    sql`insert into ${table} (${list}) select ${list} from unnest(${sql.param(texts)}::text[]::${table}[])`,
  );
}

export async function finishLoading(tx: Db, tables: Table[]) {
  await tx.execute(sql`set constraints all immediate`);
  await alterSelfReferences(tx, tables, 'not deferrable');
  // Rows were loaded with their own ids, so each counter must be moved past them.
  for (const { name, identities } of tables)
    for (const column of identities)
      await tx.execute(sql`select setval(pg_get_serial_sequence(${name}, ${column}), max(${sql.identifier(column)}))
        from ${sql.identifier(name)}`);
}
