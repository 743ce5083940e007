import { sql } from 'drizzle-orm';
import { buildApp } from '../../server/app.ts';
import { runIn } from '../../server/cli/control/operations.ts';
import { readConfig } from '../../server/config.ts';
import { lockedTransaction } from '../../server/db/locks.ts';
import { seedCategories } from '../../server/modules/categories/index.ts';
import { createLog } from '../../server/runtime/log.ts';
import { openContext } from '../../server/runtime/openContext.ts';
import { freshBackend, onPostgres } from './backends.ts';
import { noModelSource } from './cli.ts';
import { client } from './client.ts';

export { client, tone } from './client.ts';

/**
 * The real app on a loopback port over an empty database, with one admin and a clock that a test can set.
 * `admin` and what `addUser` gives are API clients (see client.ts) that also carry `id` and `email`.
 * On PostgreSQL `urls` holds two servers that share the data; embedded, the one server twice.
 */
export async function startApp({ env = {}, demo = false, embedded = demo || !onPostgres } = {}) {
  const backend = await freshBackend({ embedded });
  const config = readConfig(
    { data: backend.data, demo },
    { EARSHOT_LOG_LEVEL: 'info', ...noModelSource, ...backend.env, ...env },
  );
  const logs = [];
  const log = createLog(config, {
    write(line) {
      logs.push(line);
      if (process.env.TEST_LOG && line.includes('"error"')) console.error(line);
    },
  });
  let fixedTime;

  async function serve() {
    const { ctx, close } = await openContext(config, log, { now: () => new Date(fixedTime ?? Date.now()) });
    const app = await buildApp(ctx, log);
    return { ctx, app, close, url: await app.listen({ host: '127.0.0.1', port: 0 }) };
  }
  const servers = embedded ? [await serve()] : await Promise.all([serve(), serve()]);
  const [{ ctx, app, url }] = servers;
  const run = runIn(ctx);
  // The fault and soak tests cover durability, through the built command.
  if (embedded) await ctx.db.execute(sql`set synchronous_commit = off`);

  /** A qa starts as an available reviewer. */
  async function addUser(role, email = `${role}-${crypto.randomUUID().slice(0, 8)}@example.com`) {
    await run('addStaff', { email, role });
    const api = client(url, await run('makeToken', { email, name: 'Test', scope: 'full' }));
    return { ...api, email, id: (await api.ok.put('/users/me', {})).id };
  }
  const admin = await addUser('admin', 'admin@example.com');

  return {
    url,
    urls: [url, servers.at(-1).url],
    ctx,
    app,
    run,
    logs,
    admin,
    addUser,
    backend,
    anonymous: client(url),
    setTime: (time) => void (fixedTime = time),
    /** Uploads short clips and gives their ids. */
    async clips(count, fields) {
      const ids = [];
      while (ids.length < count) ids.push((await admin.ok.upload(fields)).id);
      return ids;
    },
    /** Leaves the collection as it was at the start, which is far quicker than starting again. */
    async empty() {
      const rowsOf = async (db, query) => (await db.execute(query)).rows;
      const stored = sql`select sha256 from files union select sha256 from discarded_files
        union select unnest(hashes) from unfinished_uploads`;
      for (const { sha256 } of await rowsOf(ctx.db, stored)) await ctx.storage.remove(sha256);
      await lockedTransaction(ctx.db, 'rollups', async (tx) => {
        // This turns off the foreign keys, and the triggers that keep tables append-only.
        await tx.execute(sql`set local session_replication_role = replica`);
        const tables = sql`select tablename from pg_tables
          where schemaname = current_schema() and tablename not in ('schema_versions', 'settings')`;
        for (const { tablename } of await rowsOf(tx, tables))
          await tx.execute(sql`delete from ${sql.identifier(tablename)}`);
        await tx.execute(sql`delete from settings where key not in ('secret', 'currency')`);
      });
      await seedCategories(ctx.db);
      fixedTime = undefined;
      logs.length = 0;
      Object.assign(admin, await addUser('admin', 'admin@example.com'));
    },
    async close() {
      for (const server of servers) {
        server.app.server.closeAllConnections();
        await server.app.close();
        await server.close();
      }
      await backend.remove();
    },
  };
}
