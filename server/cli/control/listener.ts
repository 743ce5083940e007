import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rename, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Context } from '../../context.ts';
import { asRefusal, describeError } from '../../errors.ts';
import { dataPaths } from '../../files/dataFolder.ts';
import { sameSecret } from '../../http/signing.ts';
import type { ControlLine } from './client.ts';
import { operations, runIn, type Operation } from './operations.ts';

/**
 * Lets commands reach this server, on a loopback port of its own that no proxy forwards to. They prove
 * themselves with a secret from a file that only the folder's owner can read. Returns a function that stops it.
 */
export async function listenForCommands(ctx: Context, address: string) {
  const secret = randomBytes(32).toString('hex');

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const name = request.url?.slice(1) ?? '';
    if (!sameSecret(request.headers.authorization ?? '', `Bearer ${secret}`))
      return response.writeHead(401).end();
    if (!Object.hasOwn(operations, name)) return response.writeHead(404).end();
    const send = (line: ControlLine) => void response.write(`${JSON.stringify(line)}\n`);
    const gone = new AbortController();
    response.once('close', () => gone.abort());
    try {
      let shown = -1;
      function report(done: number, total: number) {
        const step = Math.floor((1000 * done) / total);
        if (step !== shown) send({ progress: [done, total] });
        shown = step;
      }
      const progress = { signal: gone.signal, report };
      send({ result: await runIn(ctx)(name as Operation, (await json(request)) as never, progress) });
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal && !gone.signal.aborted) ctx.log.error(describeError(error), 'command failed');
      send({ error: refusal?.message ?? describeError(error).cause, kind: refusal?.kind });
    }
    response.end();
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      ctx.log.error(describeError(error), 'could not answer a command');
      response.destroy();
    });
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { control } = dataPaths(ctx.config.data);
  const { port } = server.address() as AddressInfo;
  await writeFile(`${control}.new`, JSON.stringify({ port, secret, address }), { mode: 0o600 });
  await rename(`${control}.new`, control);
  return () => server.close().closeAllConnections();
}
