// @vitest-environment node
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { fileNameOf } from '../../src/dataProvider/fileName.ts';
import { createDataProvider, createHttp, loadBackend } from '../../src/dataProvider/index.ts';
import { resources } from '../../src/routes.tsx';

/** A server that is not Earshot's: it gives these answers by path, and 404 to the rest. */
async function otherServer(answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await text(request) });
    const answer = answers[request.url.split('?')[0]] ?? { status: 404 };
    const {
      status = 200,
      json = {},
      body = JSON.stringify(json),
      headers,
    } = typeof answer === 'function' ? answer(request) : answer;
    response.writeHead(status, headers).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { baseUrl: `http://127.0.0.1:${server.address().port}`, requests };
}

async function connect(answers, env = {}) {
  const { baseUrl, requests } = await otherServer(answers);
  const backend = await loadBackend(createHttp({ baseUrl }), env);
  return {
    backend,
    requests,
    dataProvider: createDataProvider(createHttp({ baseUrl, headers: backend.headers }), backend, resources),
  };
}

const firstPage = { pagination: { page: 1, perPage: 20 }, sort: { field: 'id', order: 'DESC' } };

test.each([{ status: 404 }, { status: 401 }, { body: '<html>' }, { json: { version: 2 } }])(
  'a config of %j means the build settings and no features',
  async (answer) => {
    const { backend } = await connect({ '/config': answer }, { VITE_FIREBASE_API_KEY: 'key' });
    expect(backend).toMatchObject({
      identity: { provider: 'firebase', api_key: 'key' },
      refreshDelayMs: 1000,
    });
    expect([backend.has('earshot'), backend.has('upload')]).toEqual([false, false]);
  },
);

test('an outage is not taken for another backend', async () => {
  await expect(connect({ '/config': { status: 502 } })).rejects.toMatchObject({ status: 502 });
});

test.each([
  { json: { data: [{ id: 'a' }], total_count: 7 } },
  { json: { items: [{ id: 'a' }], total_count: 7 } },
  { json: [{ id: 'a', total_count: 7 }] },
  { json: [{ id: 'a' }], headers: { 'x-total-count': '7' } },
])('reads the list shape %j', async (answer) => {
  const { dataProvider } = await connect({ '/submission/all': answer });
  expect(await dataProvider.getList('submissions', firstPage)).toMatchObject({
    data: [{ id: 'a' }],
    total: 7,
  });
});

test('mends statuses, confidence, missing fields and nested categories', async () => {
  const { dataProvider } = await connect(
    {
      '/submission/a': { json: { id: 'a', status: 'quarantined', ai_confidence: 85 } },
      '/category/nested/': { json: [{ id: 1, children: [{ id: 2 }] }] },
      '/submission/batch_assign': { json: { failed_assignments: ['b'] } },
    },
    { VITE_CONFIDENCE_SCALE: '100' },
  );
  expect((await dataProvider.getOne('submissions', { id: 'a' })).data).toEqual({
    id: 'a',
    status: 'pending',
    ai_confidence: 0.85,
    submission_metadata: {},
    flags: [],
  });
  expect((await dataProvider.call('GET /category/nested')).data).toMatchObject([
    { subcategories: [{ id: 2, subcategories: [] }] },
  ]);
  expect(await dataProvider.assign(['a', 'b'], 'r')).toMatchObject({
    successful_ids: ['a'],
    failed_assignments: [{ submission_id: 'b' }],
  });
});

test("sends nothing that only Earshot's server knows", async () => {
  const { dataProvider, requests } = await connect({
    '/submission/reviews/': { json: [] },
    '/submission/a/review': {},
  });
  await dataProvider.getList('reviews', firstPage);
  await dataProvider.review('a', { decision: 'approve', reason: null, notes: '', review_ms: 900 });
  const [, list, review] = requests;
  expect(list.url).toBe('/submission/reviews/?skip=0&limit=20');
  expect(list.headers).not.toHaveProperty('x-timezone');
  expect(JSON.parse(review.body)).toEqual({ decision: 'approve', reason: null, notes: '' });
});

test('a 401 is tried once more with a refreshed token', async () => {
  const { baseUrl, requests } = await otherServer({
    '/auth/sync': ({ headers }) => ({ status: headers.authorization === 'Bearer new' ? 200 : 401 }),
  });
  await createHttp({ baseUrl, getToken: async (refresh) => (refresh ? 'new' : 'old') })('POST', '/auth/sync');
  expect(requests.map(({ headers }) => [headers.authorization, headers['content-type']])).toEqual([
    ['Bearer old', undefined],
    ['Bearer new', undefined],
  ]);
});

test.each([
  ['attachment; filename=export.zip', 'export.zip'],
  ['attachment; filename="a \\"b\\"; c.zip"', 'a "b"; c.zip'],
  [`attachment; filename="cafe.zip"; filename*=UTF-8''caf%C3%A9.zip`, 'café.zip'],
  [`attachment; filename="plain.zip"; filename*=UTF-8''%E9`, 'plain.zip'],
  ['attachment; filename="../up.zip"', 'up.zip'],
  [null, undefined],
])('the file of %s is %s', (header, name) => expect(fileNameOf(header)).toBe(name));
