import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app.ts';
import { listenForCommands } from '../cli/control/listener.ts';
import type { Config } from '../config.ts';
import { hasCode, messageOf, Refusal } from '../errors.ts';
import { markDemo } from '../files/dataFolder.ts';
import { writeSetting } from '../modules/settings/index.ts';
import { staffAccounts } from '../modules/users/index.ts';
import { startJobs } from './jobs.ts';
import { createLog } from './log.ts';
import { openContext } from './openContext.ts';

const GRACE_MS = 10_000;

async function listen(app: FastifyInstance, { host, port }: Config) {
  await app.listen({ host, port }).catch((error: unknown) => {
    if (hasCode(error, 'EADDRINUSE'))
      throw new Refusal('conflict', `Port ${port} is in use. Choose another with --port.`);
    if (!hasCode(error, 'EACCES', 'EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL')) throw error;
    throw new Refusal('invalid', `Cannot listen on --host ${host} --port ${port}: ${messageOf(error)}`);
  });
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

export async function startServer(config: Config, { takesCommands = false, seed = false }) {
  const log = createLog(config);
  const { ctx, database, close } = await openContext(config, log);
  let app: FastifyInstance | undefined;
  try {
    if (seed) {
      await (await import('../demo/seed.ts')).seedDemo(ctx);
      markDemo(config.data, 'ready');
    }
    const hasAdmin = (await staffAccounts(ctx.db, config)).some((user) => user.role === 'admin');
    app = await buildApp(ctx, log);
    const local = await listen(app, config);
    const address = config.publicUrl ?? local;
    await writeSetting(ctx.db, 'address', address);
    const stopJobs = await startJobs(ctx, database);
    const stopCommands = takesCommands ? await listenForCommands(ctx, address) : undefined;

    /** Requests under way may finish, within reason. */
    async function stop() {
      stopCommands?.();
      const impatience = setTimeout(() => app?.server.closeAllConnections(), GRACE_MS);
      await app?.close();
      clearTimeout(impatience);
      await stopJobs();
      await close();
    }
    return { address: address === local ? local : `${address} (listening on ${local})`, hasAdmin, stop };
  } catch (error) {
    // A server that failed to start must not stay up and listen.
    await app?.close();
    await close();
    throw error;
  }
}
