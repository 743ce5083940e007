import { EventEmitter } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { buildApp } from '../app.ts';
import type { Config } from '../config.ts';
import type { Context } from '../context.ts';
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
      throw Refusal.conflict(`Port ${port} is in use. Choose another with --port.`);
    if (!hasCode(error, 'EACCES', 'EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN', 'EINVAL')) throw error;
    throw Refusal.invalid(`Cannot listen on --host ${host} --port ${port}: ${messageOf(error)}`);
  });
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${(app.server.address() as AddressInfo).port}`;
}

interface Options {
  /** Whether to fill the collection with the demo's data first. */
  seed: boolean;
  /** Starts listening for commands, and returns a function that stops it. */
  listenForCommands?: (ctx: Context, address: string) => Promise<() => void>;
}

export async function startServer(config: Config, { seed, listenForCommands }: Options) {
  const log = createLog(config);
  const wakeUps = new EventEmitter();
  const { ctx, database, close } = await openContext(config, log, { wake: (job) => wakeUps.emit(job) });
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
    const stopJobs = await startJobs(ctx, database, wakeUps);
    const stopCommands = await listenForCommands?.(ctx, address);

    /** Requests that are under way get a grace period to finish. */
    async function stop() {
      stopCommands?.();
      const deadline = setTimeout(() => app?.server.closeAllConnections(), GRACE_MS);
      await app?.close();
      clearTimeout(deadline);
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
