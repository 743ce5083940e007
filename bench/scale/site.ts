import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { readConfig } from '../../server/config.ts';
import { runIn } from '../../server/cli/control/operations.ts';
import { createLog } from '../../server/runtime/log.ts';
import { openContext } from '../../server/runtime/openContext.ts';
import { freshBackend } from '../../tests/support/backends.ts';
import { earshot, serve } from '../../tests/support/cli.ts';

const agent = new Agent({ keepAlive: true });

/** Plain node:http: fetch would take a good part of the cores from the server. */
export const call = (url, token, path, body) =>
  new Promise((resolve, reject) => {
    const headers = {
      authorization: `Bearer ${token}`,
      'x-timezone': 'America/New_York',
      'content-type': 'application/json',
    };
    request(`${url}/api/v1${path}`, { agent, headers, method: body ? 'POST' : 'GET' }, (response) =>
      json(response).then(
        (answer) =>
          response.statusCode < 300
            ? resolve(answer)
            : reject(new Error(`${path}: ${JSON.stringify(answer)}`)),
        reject,
      ),
    )
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });

/** An empty collection, with its audio on disk, that can be opened in this process or served by the built command. */
export async function newSite(embedded) {
  const backend = await freshBackend({ embedded });
  const env = { DATABASE_URL: backend.env.DATABASE_URL ?? '', EARSHOT_LOG_LEVEL: 'warn' };
  const config = readConfig({ data: backend.data }, env);
  const site = {
    ...backend,
    embedded,
    async open(work) {
      const { ctx, close } = await openContext(config, createLog(config));
      return work(ctx, runIn(ctx)).finally(close);
    },
    command: (...args) => earshot([...args, '--data', backend.data], env),
    async serve(work) {
      const server = await serve(['--data', backend.data], env);
      const megabytes = () =>
        Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.child.pid}/status`, 'utf8'))[1]) / 1024;
      const admin = (path, body) => call(server.url, site.token, path, body);
      return work({ url: server.url, admin, megabytes }).finally(() => server.stop());
    },
  };
  site.token = await site.open(async (_ctx, run) => {
    await run('addStaff', { email: 'admin@example.com', role: 'admin' });
    return run('makeToken', { email: 'admin@example.com', name: 'Benchmark', scope: 'full' });
  });
  return site;
}
