import { rm } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context, Watcher } from '../context.ts';
import { among, takeTurn, type Db } from '../db/db.ts';
import { hasSchema, knownMigrations, migrate } from '../db/migrate.ts';
import { causesOf, Refusal } from '../errors.ts';
import { asRefusal } from '../faults.ts';
import { record } from '../modules/events/index.ts';
import { readSetting, writeSetting } from '../modules/settings/index.ts';
import { foldTallies } from '../modules/tallies/index.ts';
import { withdrawAll } from '../modules/withdrawal/index.ts';
import { withScratch, type Scratch } from '../scratch.ts';
import { readArchive } from './archive.ts';
import { BACKUP_VERSION, Ending, Manifest } from './format.ts';
import { catchUpIdentities, loadRows, tablesOf, type Table } from './tables.ts';

const parsed = <T>(shape: z.ZodType<T>, content: Buffer) => shape.parse(JSON.parse(content.toString()));

/** Loads the rows into the schema that they were written from. */
async function load(ctx: Context, tx: Db, path: string, scratch: Scratch, watcher: Watcher) {
  let manifest: z.infer<typeof Manifest> | undefined;
  let tables: Table[] = [];
  const loaded = { rows: 0, files: 0 };
  for await (const entry of readArchive(path)) {
    watcher.signal.throwIfAborted();
    watcher.progress(entry.index + 1, entry.count);
    const [kind, name = ''] = entry.name.split('/');
    const table = tables.find((each) => each.name === name);
    if (!manifest) {
      if (entry.name !== 'manifest.json') throw new Error('it has no manifest');
      manifest = parsed(Manifest, await entry.bytes());
      if (manifest.version > BACKUP_VERSION || manifest.schema > knownMigrations().length)
        throw new Refusal('conflict', `${path} was written by a newer Earshot. Upgrade Earshot.`);
      await migrate(tx, manifest.schema);
      tables = await tablesOf(tx);
    } else if (kind === 'tables' && table) {
      const texts = parsed(z.array(z.string()), gunzipSync(await entry.bytes()));
      await loadRows(tx, table, texts);
      loaded.rows += texts.length;
    } else if (kind === 'files') {
      const copy = await scratch.save(await entry.stream());
      if (copy.sha256 !== name) throw new Error(`${entry.name} fails its checksum`);
      await ctx.storage.put(copy.sha256, copy.path);
      await rm(copy.path);
      loaded.files += 1;
    } else if (kind === 'end.json') {
      const ending = parsed(Ending, await entry.bytes());
      if (ending.rows === loaded.rows && ending.files === loaded.files)
        return { ...ending, created_at: manifest.created_at };
    }
  }
  throw new Error('part of it is missing');
}

/** One transaction, the schema included: a restore that fails or is killed leaves the database empty. */
export async function restore(ctx: Context, path: string, watcher: Watcher) {
  const result = await withScratch(ctx, (scratch) =>
    ctx.db.transaction(async (tx) => {
      await takeTurn(tx, 'migration');
      if (await hasSchema(tx))
        throw new Refusal(
          'conflict',
          `${ctx.config.databaseUrl ? 'The database' : ctx.config.data} already holds data. Restore into an empty one.`,
        );
      const backup = await load(ctx, tx, path, scratch, watcher).catch((error: unknown) => {
        watcher.signal.throwIfAborted();
        throw (
          asRefusal(error) ??
          new Refusal('invalid', `${path} is not a whole Earshot backup: ${causesOf(error).at(-1)?.message}`)
        );
      });
      await catchUpIdentities(tx);
      await migrate(tx);
      if (backup.withdrawn.length) await withdrawAll(ctx, tx, null, among(sql`id`, backup.withdrawn));
      // Whatever was paid after the backup is missing from it, and would be paid again.
      if (!(await readSetting(tx, 'payouts_frozen')))
        await writeSetting(tx, 'payouts_frozen', backup.created_at);
      await record(tx, ctx.now(), null, { type: 'restored', data: { backup_at: backup.created_at } });
      return backup;
    }),
  );
  await foldTallies(ctx.db);
  await ctx.db.execute(sql`vacuum analyze`);
  return result;
}
