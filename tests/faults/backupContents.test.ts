import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { restore } from '../../server/backup/restore.ts';
import { tablesToDump } from '../../server/backup/tables.ts';
import { readConfig } from '../../server/config.ts';
import { createLog } from '../../server/runtime/log.ts';
import { openAdapters } from '../../server/runtime/openContext.ts';
import { freshBackend, onPostgres } from '../support/backends.ts';
import { entriesOf, largeMetadata, partsOf, withOnePart, writeBackup } from '../support/backups.ts';
import { invite, joinAndConsent, openToContributors } from '../support/contributing.ts';
import { installation } from '../support/install.ts';
import { tempFolder } from '../support/template.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const select = async (db, query) => (await db.execute(sql.raw(query))).rows;
const newFile = () => path.join(folder, `${crypto.randomUUID()}.zip`);

async function backUp() {
  const file = newFile();
  await app.run('backUp', { path: file });
  return file;
}

/** A database without Earshot's tables, and a way to restore into it. */
async function emptyTarget() {
  const backend = await freshBackend();
  const config = readConfig({ data: backend.data }, { ...backend.env, EARSHOT_LOG_LEVEL: 'warn' });
  const { adapters, close } = await openAdapters(config, createLog(config));
  onTestFinished(() => close().then(backend.remove));
  // The embedded database is copied from a migrated one, which is far quicker than making it.
  if (!onPostgres)
    for (const statement of ['drop schema public cascade', 'create schema public'])
      await select(adapters.db, statement);
  const progress = { signal: new AbortController().signal, report() {} };
  return { db: adapters.db, restore: (file) => restore(adapters, file, progress) };
}

async function expectSameRows(target, ...queries) {
  for (const query of queries)
    expect(await select(target.db, query), query).toEqual(await select(app.ctx.db, query));
}

// A table or a column that only a migration knew of would pass for someone else's.
test('a backup covers every table and column that the migrations make', async () => {
  const dumped = (await tablesToDump(app.ctx.db)).flatMap(({ name, columns }) =>
    columns.map((each) => `${name}.${each}`),
  );
  const made = await select(
    app.ctx.db,
    `select table_name || '.' || column_name as name from information_schema.columns
      where table_schema = 'public' and table_name !~ '_tallies$|^submission_search$|^schema_versions$'`,
  );
  expect(dumped.sort()).toEqual(made.map(({ name }) => name).sort());
});

test("a contributor's link, consent, invitation and limits come back from a backup", async () => {
  await openToContributors(app.admin);
  const person = await joinAndConsent(app.url, await invite(app.admin), { email: 'typed@example.com' });
  await person.ok.record();
  await person.ok.put('/contributor/payout_address', { payout_address: 'paid@example.com' });
  const target = await emptyTarget();
  await target.restore(await backUp());
  const tables = [
    'users',
    'credentials',
    'invitations',
    'terms',
    'consents',
    'contributions',
    'contributor_requests',
  ];
  for (const table of tables) expect(await select(target.db, `select from ${table}`), table).not.toEqual([]);
  await expectSameRows(target, ...tables.map((table) => `select t::text from ${table} t order by 1`));
});

test('large rows are cut into parts by size, and restore from those or from one large part', async () => {
  for (let n = 0; n < 25; n++)
    await app.admin.ok.upload({ submission_metadata: largeMetadata(n), device_info: largeMetadata(-n) });
  // Each of these has the next as its parent, so that no part of the table can be loaded by itself.
  await select(
    app.ctx.db,
    `insert into categories (id, name, slug, guidance, parent_id)
      select md5(n::text)::uuid, 'Kind ' || n, 'kind-' || n, repeat('g', 4000), md5(nullif(n + 1, 601)::text)::uuid
      from generate_series(1, 600) n`,
  );
  const file = await backUp();
  const entries = await entriesOf(file);
  for (const table of ['submission_details', 'categories']) {
    const sizes = partsOf(entries, table).map((rows) => rows.join('').length);
    expect(sizes.length, table).toBeGreaterThan(1);
    expect(Math.max(...sizes), table).toBeLessThanOrEqual(2 ** 20);
  }

  const earlier = newFile();
  await writeBackup(app, earlier, withOnePart(withOnePart(entries, 'categories'), 'submission_details'));
  for (const backup of [file, earlier]) {
    const target = await emptyTarget();
    await target.restore(backup);
    await expectSameRows(
      target,
      'select md5(t::text) from submission_details t order by 1',
      'select md5(t::text) from categories t order by 1',
      `select conname, condeferrable from pg_constraint where connamespace = 'public'::regnamespace order by 1`,
    );
  }
});

test("someone else's tables and columns are neither backed up nor touched by a restore", async () => {
  const theirs =
    'create table guests (id int primary key generated by default as identity (start 50), host int)';
  const statements = [
    theirs,
    'create table hosts (id int primary key, guest int references guests)',
    'alter table guests add foreign key (host) references hosts',
    'insert into guests values (1), (2)',
    `alter table categories add their_note text default 'theirs'`,
  ];
  onTestFinished(async () => {
    await select(app.ctx.db, 'drop table guests, hosts');
    await select(app.ctx.db, 'alter table categories drop their_note');
  });
  for (const statement of statements) await select(app.ctx.db, statement);
  const file = await backUp();
  expect(partsOf(await entriesOf(file), 'guests')).toEqual([]);

  // The first release did put such a table into its backups.
  const earlier = newFile();
  await writeBackup(app, earlier, withOnePart(await entriesOf(file), 'guests', ['(1,)', '(2,)']));
  const target = await emptyTarget();
  await select(target.db, theirs);
  await select(target.db, 'insert into guests values (7)');
  await target.restore(earlier);
  await expectSameRows(target, 'select id, name, parent_id from categories order by id');
  await select(target.db, 'insert into guests default values');
  expect(await select(target.db, 'select id from guests order by id')).toEqual([{ id: 7 }, { id: 50 }]);
});

test("an earlier backup with someone else's table restores, and says what it left out", async () => {
  const released = await entriesOf(path.resolve(import.meta.dirname, '../fixtures/released/first.zip'));
  const file = newFile();
  await writeBackup(app, file, withOnePart(released, 'their/notes', ['(1,a)', '(2,b)']));
  const site = await installation({ migrated: false });
  expect(await site.run('restore', file)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      new RegExp(`Restored ${JSON.parse(released['end.json']).rows} rows[^]*Left out[^\n]*: their/notes\n`),
    ),
  });
});

test("a damaged name does not pass for someone else's table", async () => {
  const file = await backUp();
  const bytes = readFileSync(file);
  bytes.write('tables/settinGs', bytes.lastIndexOf('tables/settings'));
  writeFileSync(file, bytes);
  await expect((await emptyTarget()).restore(file)).rejects.toThrow('is not a whole Earshot backup');
});

test('a server refuses to back up data that a newer one has migrated', async () => {
  await select(app.ctx.db, 'insert into schema_versions values (9999)');
  onTestFinished(() => select(app.ctx.db, 'delete from schema_versions where version = 9999'));
  await expect(backUp()).rejects.toThrow('newer Earshot');
});
