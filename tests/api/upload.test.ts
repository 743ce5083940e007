import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { client, tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
const png = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const total = async () => (await app.admin.ok.get('/submission/all')).total_count;

test('every field comes back as it was sent', async () => {
  const submission_metadata = { zeta: 1, alpha: { 'a b': ['=1+1', '<b>\0</b>'] }, ['__proto__']: 'x' };
  const { status, body } = await app.admin.upload({
    name: 'some/folder/초인종 #2.wav',
    category: 'dog-sounds',
    contributor: 'Someone@Example.com',
    company: 'Acme',
    external_id: 'all-fields',
    submitted_at: '2026-03-04T05:06:07.089+01:00',
    ai_confidence: 0.7,
    device_info: { model: 'Pixel 8' },
    submission_metadata,
    images: [png],
  });
  expect(status).toBe(201);
  expect(await app.admin.ok.get(`/submission/${body.id}`)).toMatchObject({
    status: 'pending',
    original_name: '초인종 #2.wav',
    category: { name: 'Dog Sounds' },
    contributor: { name: 'someone@example.com' },
    company: { name: 'Acme' },
    submitted_at: '2026-03-04T04:06:07.089Z',
    ai_confidence: 0.7,
    device_info: { model: 'Pixel 8' },
    analysis: {
      duration_s: 0.6,
      sample_rate: 8000,
      channels: 1,
      peak_dbfs: expect.closeTo(-10.46, 1),
      flags: [],
    },
    review: null,
  });
  expect(JSON.stringify(body.submission_metadata)).toBe(JSON.stringify(submission_metadata));
  expect(Object.keys(await app.admin.ok.get(`/submission/${body.id}/assets/`))).toEqual([
    'recording.wav',
    'image-1.png',
  ]);
  expect((await app.admin.ok.get(`/admin/users/${body.contributor.id}`)).role).toBe('customer');
});

test('a category is found by id, name or slug, and a contributor in any letter case', async () => {
  const first = await app.admin.ok.upload({
    category: 'KETTLE BOILING',
    contributor: 'Heigh-hoo',
    device_info: '123',
  });
  expect(first.device_info).toBe('123');
  for (const category of [first.category_id, 'kettle-boiling', ' kettle_boiling '])
    expect(await app.admin.ok.upload({ category, contributor: 'heigh-HOO' })).toMatchObject({
      category_id: first.category_id,
      contributor: { id: first.contributor.id, name: 'Heigh-hoo' },
    });
});

test('the same external id is the same submission, also when sent ten times at once', async () => {
  const sent = { audio: tone(), external_id: 'again', contributor: 'racer', company: 'Racing' };
  const answers = await Promise.all(
    Array.from({ length: 10 }, (_, n) => app.admin.at(app.urls[n % 2]).upload(sent)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(9).fill(200), 201]);
  expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
  expect((await app.admin.upload({ external_id: 'again' })).status).toBe(409);
});

test('without an external id, path and content together decide', async () => {
  const audio = tone();
  const send = async (fields) =>
    (await app.admin.upload({ audio, source_path: 'a/1.wav', ...fields })).status;
  expect([
    await send(),
    await send(),
    await send({ source_path: 'a/2.wav' }),
    await send({ audio: tone() }),
  ]).toEqual([201, 200, 201, 201]);
});

const nested = (depth) => (depth ? { in: nested(depth - 1) } : 1);

test.each([
  [{ audio: null }, 422, /audio: a file is required/],
  [{ audio: Buffer.alloc(0), name: 'empty.wav' }, 422, /empty\.wav: .*empty/i],
  [
    { audio: Buffer.from('<html>Not found</html>'), name: 'page.mp3', contributor: 'nobody' },
    422,
    /page\.mp3: /,
  ],
  [{ category: undefined }, 422, /category: Required/],
  [{ category: 'Thunder' }, 422, /Unknown category .*Thunder/],
  [{ category: 'Door bell' }, 422, /Unknown category .*Did you mean Doorbell\?/],
  [{ ai_confidence: 87 }, 422, /ai_confidence: Expected a number from 0 to 1/],
  [{ submitted_at: '03/04/2026' }, 422, /submitted_at: Expected YYYY-MM-DD/],
  [{ submitted_at: '2026-02-30' }, 422, /submitted_at/],
  [{ submitted_at: '2999-01-01' }, 422, /in the future/],
  [{ contributor: 'a\0b' }, 422, /contributor: .*not text/],
  [{ contributor: 'a'.repeat(255) }, 422, /^Contributor must be at most 254 characters long\.$/],
  [{ submission_metadata: '{broken' }, 422, /submission_metadata: Not valid JSON/],
  [{ submission_metadata: [1] }, 422, /Expected a JSON object/],
  [{ submission_metadata: nested(9) }, 422, /deeper than 8/],
  [{ submission_metadata: { text: 'é'.repeat(33_000) } }, 422, /Larger than 64 kB/],
  [{ submission_metadata: { text: 'x'.repeat(300_000) } }, 422, /too long/],
  [{ images: [Buffer.from('<svg onload="x()"/>')] }, 422, /not a JPEG/],
  [{ images: Array(11).fill(png) }, 413, /At most 10 images/],
  [{ images: [Buffer.alloc(21 * 2 ** 20)] }, 413, /limit of 20 MB/],
])('bad upload %# is refused with its cause, and nothing is stored', async (fields, status, cause) => {
  const before = await total();
  const put = vi.spyOn(app.ctx.storage, 'put');
  const answer = await app.admin.upload(fields);
  expect(answer.status).toBe(status);
  expect(status === 422 ? answer.body.detail[0].msg : answer.body.detail).toMatch(cause);
  expect([await total(), put.mock.calls]).toEqual([before, []]);
  put.mockRestore();
  expect(readdirSync(app.ctx.tempRoot)).toEqual([]);
});

test('a file over 200 MB is refused', async () => {
  const answer = await app.admin.upload({ audio: Buffer.alloc(200 * 2 ** 20 + 1), name: 'big.wav' });
  expect([answer.status, answer.body.detail]).toEqual([413, 'big.wav: larger than the limit of 200 MB.']);
});

test('a body that is no form, or half of one, is refused', async () => {
  expect((await app.admin.post('/submission', { category: 'clap' })).status).toBe(422);
  const half = await fetch(`${app.url}/api/v1/submission`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${app.admin.token}`,
      'content-type': 'multipart/form-data; boundary=b',
    },
    body: '--b\r\nContent-Disposition: form-data; name="audio"; filename="a.wav"\r\n\r\nRIFF',
  });
  expect(half.status).toBe(422);
});

test('an upload token uploads, but makes no category and learns nothing of the staff', async () => {
  const uploader = client(
    app.url,
    (await app.admin.ok.post('/admin/tokens', { name: 'App', scope: 'upload' })).token,
  );
  const sent = { audio: tone(), external_id: 'from-the-app' };
  await app.admin.ok.reject((await uploader.ok.upload(sent)).id);
  const again = await uploader.ok.upload(sent);
  expect(again.status).toBe('rejected');
  expect(JSON.stringify(again)).not.toContain('admin@example.com');
  expect((await uploader.upload({ category: 'New', create_category: true })).status).toBe(403);
  expect((await app.admin.ok.upload({ category: 'New', create_category: true })).category.name).toBe('New');
});

test('a limited token learns no name: not by a staff email, an earlier external_id or a payout', async () => {
  const { token } = await app.admin.ok.post('/admin/tokens', { name: 'App', scope: 'contributor_app' });
  const uploader = client(app.url, token);
  const staff = await app.addUser('qa');
  await staff.ok.put('/users/me', { name: 'Secret Name' });
  const { id: category } = await app.admin.ok.post('/category', { name: 'Paid well', rate: 50 });
  const first = await uploader.ok.upload({ contributor: staff.email, external_id: 'named', category });
  expect(first.contributor.name).toBe(staff.email);

  await app.admin.ok.approve(first.id);
  expect((await uploader.ok.post('/payout/request', { contributor: staff.email })).user_name).toBe(
    staff.email,
  );

  // The id of a withdrawn recording is answered whatever audio comes with it.
  await app.admin.ok.post(`/submission/${first.id}/withdraw`);
  expect(JSON.stringify(await uploader.ok.upload({ external_id: 'named' }))).not.toMatch(/Secret|qa-/);
  expect((await app.admin.ok.upload({ contributor: staff.email })).contributor.name).toBe('Secret Name');
});

test.each(['text/plain', 'application/json'])(
  'a number too long to keep is stored as its digits, in a %s field',
  async (type) => {
    const json =
      '{"id":12345678901234567891,"in":[-9007199254740993,1e999],"safe":9007199254740991,' +
      '"float":0.10000000000000001,"mole":6.02e23,"text":"a \\" 12345678901234567891"}';
    const part = (name, extra) => `--x\r\ncontent-disposition: form-data; name="${name}"${extra}\r\n\r\n`;
    const body = new Blob([
      `${part('category', '')}Doorbell\r\n`,
      ...['submission_metadata', 'device_info'].map(
        (name) => `${part(name, `\r\ncontent-type: ${type}`)}${json}\r\n`,
      ),
      part('audio', '; filename="a.wav"'),
      tone(),
      '\r\n--x--\r\n',
    ]);
    const headers = {
      authorization: `Bearer ${app.admin.token}`,
      'content-type': 'multipart/form-data; boundary=x',
    };
    const { id } = await (
      await fetch(`${app.url}/api/v1/submission`, { method: 'POST', headers, body })
    ).json();
    const kept = {
      id: '12345678901234567891',
      in: ['-9007199254740993', '1e999'],
      safe: 9007199254740991,
      float: 0.1,
      mole: 6.02e23,
      text: 'a " 12345678901234567891',
    };
    expect(await app.admin.ok.get(`/submission/${id}`)).toMatchObject({
      submission_metadata: kept,
      device_info: kept,
    });
  },
);
