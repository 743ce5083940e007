import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { tone } from '../support/client.ts';
import { installation } from '../support/install.ts';

test('on SIGTERM, a request under way finishes before the server stops', async () => {
  const site = await installation();
  const server = await site.serve();
  const admin = await site.admin(server);
  const form = new FormData();
  form.set('category', 'clap');
  form.set('audio', new Blob([tone()]), 'slow.wav');
  const whole = new Response(form);
  const bytes = new Uint8Array(await whole.arrayBuffer());
  let stopped;
  async function* slowly() {
    yield bytes.subarray(0, 500);
    // The upload has begun once it has a temporary folder.
    await vi.waitUntil(() => readdirSync(path.join(site.data, 'tmp'), { recursive: true }).length > 1, {
      timeout: 30_000,
    });
    stopped = server.stop();
    await vi.waitUntil(
      () =>
        fetch(`${server.url}/readyz`).then(
          ({ ok }) => !ok,
          () => true,
        ),
      { timeout: 30_000 },
    );
    yield bytes.subarray(500);
  }
  const headers = {
    authorization: `Bearer ${admin.token}`,
    'content-type': whole.headers.get('content-type'),
  };
  const answer = await fetch(`${server.url}/api/v1/submission`, {
    method: 'POST',
    headers,
    body: slowly(),
    duplex: 'half',
  });
  expect([answer.status, (await stopped).code]).toEqual([201, 0]);
});
