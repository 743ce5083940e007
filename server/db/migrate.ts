import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '../errors.ts';
import { migrationsFolder } from '../files/packagePaths.ts';
import { advisoryLock, queryRows, singleRow, type Db } from './db.ts';

export const knownMigrations = () => readMigrationFiles({ migrationsFolder });

/** False for a new database, and after a restore that failed. */
export async function hasSchema(db: Db) {
  const query = sql`select to_regclass('schema_versions') is not null as present`;
  return singleRow(await queryRows<{ present: boolean }>(db, query)).present;
}

export async function schemaVersion(db: Db) {
  const query = sql`select coalesce(max(version), 0)::int as version from schema_versions`;
  return singleRow(await queryRows<{ version: number }>(db, query)).version;
}

/** Drizzle's own migrator neither takes a lock nor notices data from a newer release. */
export async function migrate(db: Db, upTo?: number) {
  const migrations = knownMigrations();
  await db.transaction(async (tx) => {
    await advisoryLock(tx, 'migration');
    await tx.execute(sql`create table if not exists schema_versions (version int primary key)`);
    const current = await schemaVersion(tx);
    if (current > migrations.length)
      throw new Refusal(
        'conflict',
        `This data was written by a newer Earshot (schema ${current}; this one knows ${migrations.length}). Upgrade Earshot.`,
      );
    for (const [index, migration] of migrations.slice(current, upTo).entries()) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into schema_versions values (${current + index + 1})`);
    }
  });
}
