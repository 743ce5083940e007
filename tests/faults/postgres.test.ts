import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../server/db/postgres.ts';
import { onPostgres } from '../support/backends.ts';
import { installation } from '../support/install.ts';

const { TEST_DATABASE_URL, TEST_PGBOUNCER_PORT, TEST_DATABASE_CERTIFICATE } = process.env;

const withParts = (url, parts) => Object.assign(new URL(url), parts).href;

async function execute(url, ...statements) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    for (const statement of statements) await client.query(statement);
  } finally {
    await client.end();
  }
}

describe.skipIf(!onPostgres)('on PostgreSQL', () => {
  test.skipIf(!TEST_PGBOUNCER_PORT)('a server works through PgBouncer in session mode', async () => {
    const site = await installation();
    site.env.DATABASE_URL = withParts(site.env.DATABASE_URL, { port: TEST_PGBOUNCER_PORT });
    const admin = await site.admin(await site.serve());
    const { id } = await admin.ok.upload();
    await admin.ok.approve(id);
    expect((await admin.ok.get(`/submission/${id}`)).status).toBe('approved');
  });

  test("a database's own defaults change no answer", async () => {
    const site = await installation();
    const defaults = [
      "datestyle = 'German, DMY'",
      "timezone = 'Asia/Kathmandu'",
      'extra_float_digits = -14',
      "default_transaction_isolation = 'serializable'",
    ];
    await execute(TEST_DATABASE_URL, ...defaults.map((value) => `alter database ${site.name} set ${value}`));
    const admin = await site.admin(await site.serve());
    const fields = { submitted_at: '2024-03-04T05:06:07.089Z', ai_confidence: 0.625 };
    const uploads = await Promise.all(
      Array.from({ length: 8 }, () => admin.ok.upload({ ...fields, contributor: 'ana@example.com' })),
    );
    for (const upload of uploads) expect(upload).toMatchObject(fields);
  });

  test('a user without the right to create is told what to grant, and that is enough', async () => {
    // Test hooks run last first, so the role goes after the database that depends on it.
    onTestFinished(() => execute(TEST_DATABASE_URL, `drop role if exists ${site.name}`));
    const site = await installation();
    const owner = site.env.DATABASE_URL;
    await execute(owner, `create role ${site.name} login`);
    site.env.DATABASE_URL = withParts(owner, { username: site.name });

    async function expectAdvice(cause) {
      const { code, stderr } = await site.run('serve', '--port', '0');
      expect(code).toBe(1);
      expect(stderr).toMatch(cause);
      expect(stderr).toContain('GRANT CREATE ON DATABASE');
      expect(stderr).not.toMatch(/^\s+at /m);
    }
    await expectAdvice(/permission denied for schema public/);
    await execute(owner, `grant usage, create on schema public to ${site.name}`);
    await expectAdvice(/permission denied to create extension "pg_trgm"/);
    // The job queue makes a schema of its own.
    await execute(owner, 'create extension pg_trgm');
    await expectAdvice(/permission denied for database/);
    await execute(owner, `grant create on database ${site.name} to ${site.name}`);
    await (await site.admin(await site.serve())).ok.upload();
  });

  test('a read-only database is named as the cause', async () => {
    const site = await installation();
    await execute(TEST_DATABASE_URL, `alter database ${site.name} set default_transaction_read_only = on`);
    const { code, stderr } = await site.run('serve', '--port', '0');
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^The database is read-only/)]);
  });

  test.skipIf(!TEST_DATABASE_CERTIFICATE)(
    'a certificate that cannot be verified is refused with what to write, and both ways work',
    async () => {
      const open = (search, hostname = '127.0.0.1') =>
        openPostgres(withParts(TEST_DATABASE_URL, { search, hostname }), console).then(({ close }) =>
          close(),
        );
      const trusted = `sslmode=verify-full&sslrootcert=${TEST_DATABASE_CERTIFICATE}`;
      const advice = /sslmode=verify-full&sslrootcert=.*sslmode=no-verify/;
      await expect(open('sslmode=require')).rejects.toThrow(advice);
      await open('sslmode=no-verify');
      await open(trusted, 'localhost');
    },
  );

  test.skipIf(!TEST_PGBOUNCER_PORT)('a server that offers no TLS is refused with what to write', async () => {
    const url = withParts(TEST_DATABASE_URL, { port: TEST_PGBOUNCER_PORT, search: 'sslmode=prefer' });
    await expect(openPostgres(url, console)).rejects.toThrow(/sslmode=disable/);
  });
});
