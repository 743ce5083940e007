import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Stands before `target` and holds each request back. It answers the paths in `own` itself, as late. */
export async function slowProxy(
  target: string,
  delayMs: number,
  own: Map<string, { type: string; body: string | Buffer }>,
) {
  const server = createServer(async (incoming, outgoing) => {
    await sleep(delayMs);
    const { url = '/', method, headers } = incoming;
    const file = own.get(url);
    if (file) return void outgoing.setHeader('content-type', file.type).end(file.body);
    const passed = request(target + url, { method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
      answer.pipe(outgoing);
    });
    passed.on('error', () => outgoing.destroy());
    incoming.pipe(passed);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
