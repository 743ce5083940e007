import { once } from 'node:events';
import { createServer, request } from 'node:http';

/**
 * Stands between the browser and a test's server, and drops contributors' uploads as `drop` says: 'midway', before all
 * of the body has passed, or 'answer', once the server has taken the recording. `uploads` notes what became of each.
 */
export async function droppingProxy(target) {
  const proxy = { drop: undefined, uploads: [] };
  const server = createServer((incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const isUpload = method === 'POST' && url === '/api/v1/contributor/recordings';
    const drop = isUpload && proxy.drop;
    if (isUpload) proxy.uploads.push(drop || 'passed');
    const onward = request(target + url, { method, headers }, (answer) =>
      drop ? incoming.socket.destroy() : answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    ).on('error', () => incoming.socket.destroy());
    if (drop !== 'midway') return incoming.pipe(onward);
    incoming.once('data', (chunk) => onward.write(chunk.subarray(0, 2000), () => onward.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}
