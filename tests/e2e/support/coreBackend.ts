import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { decodeJwt } from 'jose';
import { coreCalls } from './coreCalls.ts';

const tone = readFileSync(new URL('../../fixtures/audio/tone.mp3', import.meta.url));

// No header of Earshot's own is allowed, so sending one fails the preflight.
const cors = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'GET, POST, PUT, DELETE',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-expose-headers': 'x-total-count, content-disposition',
};

const fresh = () => ({
  listShape: 'an object',
  /** Answers that replace the usual ones, by call. */
  overrides: {},
  /** Sees a token's claims. Signatures are not checked, because the emulator's tokens have none. */
  accepts: () => true,
  calls: [],
  /** Whatever the console sent that is outside the core. */
  breaches: [],
});

/** A server that is not Earshot's: it offers `coreCalls` and nothing else. */
export async function startCoreBackend() {
  const backend = fresh();

  function answer(request, sent) {
    const { pathname, searchParams } = new URL(request.url, origin);
    if (request.method === 'OPTIONS') return { status: 204 };
    if (pathname === '/tone.mp3') return { blob: tone };
    const asked = `${request.method} ${pathname.replace(/^\/api\/v1/, '')}`;
    if (asked === 'GET /config') return { status: 404, json: { detail: 'Not Found' } };

    const match = (call) => new RegExp(`^${call.replace(':id', String.raw`([\w-]*\d)`)}$`).exec(asked);
    const call = Object.keys(coreCalls).find(match);
    if (!call) {
      backend.breaches.push(asked);
      return { status: 404 };
    }
    const known = coreCalls[call];
    const given = { query: Object.fromEntries(searchParams), body: sent ? JSON.parse(sent) : {} };
    for (const part of ['query', 'body'])
      for (const field of Object.keys(given[part]))
        if (!known[part]?.split(' ').includes(field)) backend.breaches.push(`${call}: ${part} ${field}`);

    const token = request.headers.authorization?.replace('Bearer ', '');
    const claims = token && decodeJwt(token);
    if (!claims || !backend.accepts(claims)) return { status: 401, json: { detail: 'Not authenticated' } };
    backend.calls.push({ call, claims, ...given });
    const context = {
      ...given,
      email: claims.email,
      id: match(call)[1],
      origin,
      listShape: backend.listShape,
    };
    return backend.overrides[call] ?? known.answer?.(context) ?? known;
  }

  const server = createServer(async (request, response) => {
    const { status = 200, json = {}, blob, headers } = answer(request, await text(request));
    const type = blob ? 'application/octet-stream' : 'application/json';
    response
      .writeHead(status, { ...cors, ...headers, 'content-type': type })
      .end(blob ?? JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(backend, {
    url: `${origin}/api/v1`,
    sent: (call) => backend.calls.filter((one) => one.call === call),
    reset: () => Object.assign(backend, fresh()),
    close: () => server.close().closeAllConnections(),
  });
}
