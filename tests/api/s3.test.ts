import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { s3Storage } from '../../server/adapters/storage/s3.ts';
import { readConfig } from '../../server/config.ts';
import { tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

// A stand-in for S3, which can be told how the next requests go wrong.
const objects = new Map();
const requests = [];
const faults = [];
const server = createServer(
  (request, response) => void answer(request, response).catch(() => response.destroy()),
);

async function answer(request, response) {
  const key = request.url.split('?')[0];
  const { method, headers } = request;
  requests.push({ method, headers });
  const body = await buffer(request);
  const refuse = (status, code) => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
  const fault = faults.shift();
  if (fault === 'reset') return request.socket.resetAndDestroy();
  if (fault === 'damage') body[100] ^= 1;
  else if (fault) return refuse(...fault);

  if (method === 'PUT') {
    const md5 = headers['content-md5'];
    if (md5 && md5 !== createHash('md5').update(body).digest('base64')) return refuse(400, 'BadDigest');
    objects.set(key, body);
    return response.end();
  }
  if (key === '/clips/') return response.end();
  if (!objects.has(key)) return refuse(404, 'NoSuchKey');
  response.writeHead(200, { 'content-length': objects.get(key).length }).end(objects.get(key));
}

const env = { S3_BUCKET: 'clips', S3_ACCESS_KEY_ID: 'test', S3_SECRET_ACCESS_KEY: 'test' };
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  env.S3_ENDPOINT = `http://127.0.0.1:${server.address().port}`;
});
const app = useApp({ embedded: true, env });
afterAll(() => void server.close());
beforeEach(() => void (requests.length = faults.length = 0));
afterEach(() => void vi.unstubAllEnvs());

const methods = () => requests.map(({ method }) => method);
const mediaUrl = async (id) => Object.values(await app.admin.ok.get(`/submission/${id}/assets`))[0];

test.each([[[503, 'SlowDown']], [[500, 'InternalError']], [[400, 'RequestTimeout']], ['reset'], ['damage']])(
  'a put that meets %j is sent again, and the right bytes are stored',
  async (fault) => {
    const audio = Buffer.from(tone());
    faults.push(fault);
    const { id } = await app.admin.ok.upload({ audio });
    expect(methods()).toEqual(['PUT', 'PUT']);
    expect(Buffer.from(await (await fetch(await mediaUrl(id))).arrayBuffer()).equals(audio)).toBe(true);
  },
);

test('a put gives up after three tries', async () => {
  faults.push(...Array(5).fill([503, 'SlowDown']));
  expect((await app.admin.upload()).status).toBe(503);
  expect(methods()).toEqual(['PUT', 'PUT', 'PUT']);
});

test('a 403 is reported as denied access, with the permission, and is not tried again', async () => {
  const url = await mediaUrl((await app.admin.ok.upload()).id);
  requests.length = 0;
  faults.push([403, 'AccessDenied'], [403, 'AccessDenied']);
  expect((await app.admin.upload()).body.detail).toMatch(/denied access \(403 AccessDenied\).*s3:PutObject/);
  expect((await (await fetch(url)).json()).detail).toMatch(
    /denied access \(403 AccessDenied\).*s3:GetObject/,
  );
  expect(methods()).toEqual(['PUT', 'GET']);
});

test('a HEAD reads no object, and still knows when one is missing', async () => {
  const audio = tone();
  const url = await mediaUrl((await app.admin.ok.upload({ audio })).id);
  const { status, headers } = await fetch(url, { method: 'HEAD' });
  expect([status, headers.get('content-length')]).toEqual([200, String(audio.length)]);
  expect(methods()).toEqual(['PUT', 'HEAD']);
  objects.clear();
  expect((await fetch(url, { method: 'HEAD' })).status).toBe(404);
});

test.each(['environment', 'file'])(
  "without keys of its own, it uses the SDK's, from the %s",
  async (source) => {
    const file = path.join(app.backend.data, `aws-${source}`);
    writeFileSync(file, '[default]\naws_access_key_id = file\naws_secret_access_key = secret\n');
    for (const name of Object.keys(process.env)) if (name.startsWith('AWS_')) vi.stubEnv(name, undefined);
    vi.stubEnv('AWS_EC2_METADATA_DISABLED', 'true');
    vi.stubEnv('AWS_SHARED_CREDENTIALS_FILE', file);
    vi.stubEnv('AWS_CONFIG_FILE', file);
    if (source === 'environment') {
      vi.stubEnv('AWS_ACCESS_KEY_ID', 'environment');
      vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'secret');
    }
    const storage = s3Storage(readConfig({}, { S3_BUCKET: 'clips', S3_ENDPOINT: env.S3_ENDPOINT }).s3);
    await storage.check();
    storage.close();
    expect(requests[0].headers.authorization).toContain(`Credential=${source}/`);
  },
);
