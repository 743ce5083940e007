import { rm } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { Adapters, Progress } from '../context.ts';
import { advisoryLock, inIds, type Db } from '../db/index.ts';
import { hasSchema, knownMigrations, migrate } from '../db/migrate.ts';
import { compactRollups } from '../db/rollups/index.ts';
import { asRefusal, causesOf, Refusal } from '../errors.ts';
import { withTempDir, type TempDir } from '../files/tempFiles.ts';
import { withdrawAll } from '../modules/contributors/index.ts';
import { recordEvent } from '../modules/events/index.ts';
import { readSetting, writeSetting } from '../modules/settings/index.ts';
import { readArchive } from './archive.ts';
import { BACKUP_VERSION, Ending, Manifest } from './format.ts';
import { inParts, readPart } from './parts.ts';
import { createTables, finishLoading, loadRows, startLoading, type Table } from './tables.ts';

const parsed = <T>(shape: z.ZodType<T>, content: Buffer) => shape.parse(JSON.parse(content.toString()));

/** Loads the rows into the schema that they were written from. */
async function load(ctx: Adapters, tx: Db, path: string, temp: TempDir, progress: Progress) {
  let manifest: z.infer<typeof Manifest> | undefined;
  let tables: Table[] = [];
  const loaded = { rows: 0, files: 0 };
  // An older backup also holds any table that someone else kept in the same database.
  const skipped = { rows: 0, tables: new Set<string>() };
  for await (const entry of readArchive(path)) {
    progress.signal.throwIfAborted();
    progress.report(entry.position, entry.count);
    const [kind, ...rest] = entry.name.split('/');
    if (!manifest) {
      if (entry.name !== 'manifest.json') throw new Error('it has no manifest');
      manifest = parsed(Manifest, await entry.bytes());
      if (manifest.version > BACKUP_VERSION || manifest.schema > knownMigrations().length)
        throw Refusal.conflict(`${path} was written by a newer Earshot. Upgrade Earshot.`);
      tables = await createTables(tx, manifest.schema);
      await startLoading(tx, tables);
    } else if (kind === 'tables') {
      const name = rest.slice(0, -1).join('/');
      const table = tables.find((each) => each.name === name);
      if (!table) {
        await entry.checkName();
        skipped.tables.add(name);
      }
      for await (const texts of inParts(readPart(await entry.bytes()))) {
        progress.signal.throwIfAborted();
        if (table) await loadRows(tx, table, texts);
        (table ? loaded : skipped).rows += texts.length;
      }
    } else if (kind === 'files') {
      const copy = await temp.save(await entry.stream());
      if (copy.sha256 !== rest[0]) throw new Error(`${entry.name} fails its checksum`);
      await ctx.storage.put(copy.sha256, copy.path);
      await rm(copy.path);
      loaded.files += 1;
    } else if (kind === 'end.json') {
      const ending = parsed(Ending, await entry.bytes());
      if (ending.rows !== loaded.rows + skipped.rows || ending.files !== loaded.files) break;
      await finishLoading(tx, tables);
      return { ...ending, ...loaded, created_at: manifest.created_at, skippedTables: [...skipped.tables] };
    }
  }
  throw new Error('part of it is missing');
}

/** Even the schema is made in the one transaction, so a restore that fails or is killed leaves the database empty. */
export async function restore(ctx: Adapters, path: string, progress: Progress) {
  const result = await withTempDir(ctx.tempRoot, (temp) =>
    ctx.db.transaction(async (tx) => {
      await advisoryLock(tx, 'migration');
      if (await hasSchema(tx))
        throw Refusal.conflict(
          `${ctx.config.databaseUrl ? 'The database' : ctx.config.data} already holds data. Restore into an empty one.`,
        );
      const backup = await load(ctx, tx, path, temp, progress).catch((error: unknown) => {
        progress.signal.throwIfAborted();
        throw (
          asRefusal(error) ??
          Refusal.invalid(`${path} is not a whole Earshot backup: ${causesOf(error).at(-1)?.message}`)
        );
      });
      await migrate(tx);
      if (backup.withdrawn.length) await withdrawAll(tx, ctx.now(), null, inIds(sql`id`, backup.withdrawn));
      // Whatever was paid after the backup is missing from it, and would be paid again.
      if (!(await readSetting(tx, 'payouts_frozen')))
        await writeSetting(tx, 'payouts_frozen', backup.created_at);
      await recordEvent(tx, ctx.now(), null, { type: 'restored', data: { backup_at: backup.created_at } });
      return backup;
    }),
  );
  await compactRollups(ctx.db);
  await ctx.db.execute(sql`vacuum analyze`);
  return result;
}
