import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { onS3 } from '../support/backends.ts';
import { installation } from '../support/install.ts';

/** A loopback relay to a test service, which can be cut and mended. */
async function relay(address) {
  const url = new URL(address);
  const { hostname, port } = url;
  const sockets = new Set();
  let up = true;
  const server = createServer((near) => {
    if (!up) return near.resetAndDestroy();
    const far = connect(port, hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on('error', () => to.destroy())
        .on('close', () => to.destroy())
        .pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  url.port = server.address().port;
  return {
    url: url.href,
    mend: () => (up = true),
    cut() {
      up = false;
      for (const socket of sockets) socket.destroy();
    },
  };
}

describe.skipIf(!onS3)('with TEST_DATABASE_URL and TEST_S3_URL', () => {
  test('servers start on one empty database at once, and share its data', { timeout: 180_000 }, async () => {
    const site = await installation();
    const [one, two] = await Promise.all([site.serve(), site.serve(), site.serve()]);
    const admin = await site.admin(one);
    const { id } = await admin.ok.upload();
    const [url] = Object.values(await admin.ok.get(`/submission/${id}/assets`));
    await one.stop();
    expect((await fetch(url.replace(one.url, two.url))).status).toBe(200);
    expect((await admin.at(two.url).ok.get('/category')).total_count).toBe(12);
  });

  test.each([
    ['DATABASE_URL', { database: false, storage: true }],
    ['S3_ENDPOINT', { database: true, storage: false }],
  ])(
    'an outage behind %s gives 503, signs nobody out, and mends by itself',
    { timeout: 180_000 },
    async (setting, readiness) => {
      const site = await installation();
      const link = await relay(site.env[setting]);
      site.env[setting] = link.url;
      const server = await site.serve();
      const admin = await site.admin(server);
      const { id } = await admin.ok.upload();
      const [media] = Object.values(await admin.ok.get(`/submission/${id}/assets`));

      // More outages than the pool has connections, each in the middle of work.
      for (let round = 0; round < 12; round++) {
        const busy = Promise.all(
          Array.from({ length: 12 }, (_, n) => (n % 4 ? admin.assign([id], null) : admin.upload())),
        );
        await admin.get('/config');
        link.cut();
        for (const { status } of await busy) expect([200, 201, 503]).toContain(status);
        expect([
          (await admin.upload()).status,
          (await fetch(media)).status,
          (await fetch(`${server.url}/healthz`)).status,
        ]).toEqual([503, 503, 200]);
        const ready = await fetch(`${server.url}/readyz`);
        expect([ready.status, await ready.json()]).toEqual([503, readiness]);
        link.mend();
        await vi.waitUntil(async () => (await fetch(`${server.url}/readyz`)).ok, { timeout: 30_000 });
        await admin.ok.upload();
      }
      expect((await site.run('verify')).code).toBe(0);
    },
  );
});

test.runIf(onS3).each([
  [{ S3_SECRET_ACCESS_KEY: 'mistyped' }, 'check S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY'],
  [{ S3_BUCKET: 'mistyped' }, 'there is no such bucket'],
])('a bucket that does not open stops the start with the cause: %j', async (env, cause) => {
  const site = await installation({}, env);
  expect(await site.run('serve', '--port', '0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
});
