import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { Refusal } from '../errors.ts';
import { migrationsFolder } from '../files/packagePaths.ts';
import { queryRow, type Db } from './db.ts';
import { advisoryLock } from './locks.ts';

export const knownMigrations = () => readMigrationFiles({ migrationsFolder });

/** A new database has no schema, and neither has one whose restore failed. */
export async function hasSchema(db: Db) {
  const query = sql`select to_regclass('schema_versions') is not null as present`;
  return (await queryRow<{ present: boolean }>(db, query)).present;
}

export async function schemaVersion(db: Db) {
  const query = sql`select coalesce(max(version), 0)::int as version from schema_versions`;
  return (await queryRow<{ version: number }>(db, query)).version;
}

/** Drizzle's own migrator neither takes a lock nor notices data from a newer release. */
export async function migrate(db: Db, upTo?: number) {
  const migrations = knownMigrations();
  await db.transaction(async (tx) => {
    await advisoryLock(tx, 'migration');
    await tx.execute(sql`create table if not exists schema_versions (version int primary key)`);
    const current = await schemaVersion(tx);
    if (current > migrations.length)
      throw Refusal.conflict(
        `This data was written by a newer Earshot (schema ${current}; this one knows ${migrations.length}). Upgrade Earshot.`,
      );
    for (const [index, migration] of migrations.slice(current, upTo).entries()) {
      for (const statement of migration.sql) await tx.execute(sql.raw(statement));
      await tx.execute(sql`insert into schema_versions values (${current + index + 1})`);
    }
  });
}
