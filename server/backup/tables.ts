import { sql } from 'drizzle-orm';
import { rows, type Db } from '../db/db.ts';

export interface Table {
  name: string;
  /** Those that can be written: not the generated ones. */
  columns: string[];
  parents: string[];
}

/**
 * The tables that a backup holds, each after those it refers to. They are read from the database, so that an
 * older schema needs no code of its own. Tallies are left out: the triggers make them again as rows are loaded.
 */
export async function tablesOf(db: Db): Promise<Table[]> {
  let left = await rows<Table>(
    db,
    sql`select relname::text as name,
        array(select attname::text from pg_attribute where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum) as columns,
        array(select p.relname::text from pg_constraint join pg_class p on p.oid = confrelid where conrelid = t.oid) as parents
      from pg_class t
      where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname !~ '_tallies$' and relname <> 'schema_versions'
      order by relname`,
  );
  const ordered: Table[] = [];
  while (left.length) {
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

let cursors = 0;

/** Reads a query a batch at a time. It needs a transaction. */
async function* inChunks<Row>(tx: Db, query: ReturnType<typeof sql>, size: number | 'all') {
  const cursor = sql.identifier(`chunks_${++cursors}`);
  await tx.execute(sql`declare ${cursor} no scroll cursor for ${query}`);
  for (let chunk; (chunk = await rows<Row>(tx, sql`fetch ${sql.raw(String(size))} from ${cursor}`)).length;)
    yield chunk;
  await tx.execute(sql`close ${cursor}`);
}

/** Each row in PostgreSQL's own text form, which every type survives. A table that refers to itself comes whole. */
export async function* dumpRows(tx: Db, { name, parents }: Table) {
  const query = sql`select whole_row::text as text from ${sql.identifier(name)} whole_row`;
  for await (const chunk of inChunks<{ text: string }>(tx, query, parents.includes(name) ? 'all' : 1000))
    yield chunk.map(({ text }) => text);
}

export async function loadRows(tx: Db, { name, columns }: Table, texts: string[]) {
  const [table, list] = [
    sql.identifier(name),
    sql.join(
      columns.map((column) => sql.identifier(column)),
      sql`, `,
    ),
  ];
  await tx.execute(
    sql`insert into ${table} (${list}) select ${list} from unnest(${sql.param(texts)}::text[]::${table}[])`,
  );
}

/** Rows were loaded with their own ids, so each counter must be moved past them. */
export async function catchUpIdentities(tx: Db) {
  const identities = await rows<{ table_name: string; column_name: string }>(
    tx,
    sql`select table_name, column_name from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'`,
  );
  for (const { table_name, column_name } of identities)
    await tx.execute(sql`select setval(pg_get_serial_sequence(${table_name}, ${column_name}), max(${sql.identifier(column_name)}))
      from ${sql.identifier(table_name)}`);
}
