import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, test } from 'vitest';
import { client } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const DAY = 86_400_000;

describe('sign-in links and tokens', () => {
  const app = useApp({ env: { EARSHOT_SIGN_INS_PER_MINUTE: '1000' } });
  afterEach(() => app.setTime(undefined));
  const newLink = async (user) =>
    (await app.admin.ok.post(`/admin/users/${user.id}/sign-in-link`)).url.split('#link=')[1];
  const redeem = (link) => app.anonymous.post('/auth/redeem', { link });

  test.each([
    [
      'reactivating an account',
      (path) => app.admin.ok.delete(path),
      (path) => app.admin.ok.post(`${path}/restore`),
    ],
    [
      'giving a staff role back',
      (path) => app.admin.ok.put(path, { role: 'customer' }),
      (path) => app.admin.ok.put(path, { role: 'admin' }),
    ],
  ])('%s revives no session or link, and keeps API tokens', async (_how, leave, comeBack) => {
    const user = await app.addUser('admin');
    const session = client(app.url, (await redeem(await newLink(user))).body.token);
    const unused = await newLink(user);
    await app.admin.ok.post(`/admin/users/${user.id}/restore`);
    await session.ok.get('/category');

    await leave(`/admin/users/${user.id}`);
    await comeBack(`/admin/users/${user.id}`);
    const answers = [await session.get('/category'), await user.get('/category'), await redeem(unused)];
    expect(answers.map(({ status }) => status)).toEqual([401, 200, 401]);
    await client(app.url, (await redeem(await newLink(user))).body.token).ok.get('/category');
  });

  test('a link works once, even when clicked ten times at once, and is no token itself', async () => {
    const qa = await app.addUser('qa');
    const link = await newLink(qa);
    expect((await client(app.url, link).post('/auth/sync')).status).toBe(401);
    const answers = await Promise.all(Array.from({ length: 10 }, () => redeem(link)));
    const sessions = answers.filter(({ status }) => status === 200);
    expect(sessions).toHaveLength(1);
    expect((await client(app.url, sessions[0].body.token).ok.post('/auth/sync')).id).toBe(qa.id);
  });

  test('a link lasts 7 days and its session 30', async () => {
    const start = Date.now();
    app.setTime(start);
    const [late, timely] = [await newLink(app.admin), await newLink(app.admin)];
    app.setTime(start + 7 * DAY - 1);
    const session = client(app.url, (await redeem(timely)).body.token);
    app.setTime(start + 7 * DAY);
    expect((await redeem(late)).status).toBe(401);
    app.setTime(start + 37 * DAY - 2);
    expect((await session.get('/category')).status).toBe(200);
    app.setTime(start + 37 * DAY);
    expect((await session.get('/category')).status).toBe(401);
  });

  test('logging out ends a session, and never an API token', async () => {
    const session = client(app.url, (await redeem(await newLink(app.admin))).body.token);
    await session.ok.post('/auth/logout');
    await app.admin.ok.post('/auth/logout');
    expect((await session.get('/category')).status).toBe(401);
    expect((await app.admin.get('/category')).status).toBe(200);
  });

  test('a revoked token stops at once, and leaves the list', async () => {
    const { id, token } = await app.admin.ok.post('/admin/tokens', { name: 'Script' });
    await client(app.url, token).ok.get('/category');
    expect(
      (await app.admin.ok.get('/admin/tokens')).data.find((row) => row.id === id).last_used_at,
    ).not.toBeNull();
    await app.admin.ok.delete(`/admin/tokens/${id}`);
    expect((await client(app.url, token).get('/category')).status).toBe(401);
    expect((await app.admin.ok.get('/admin/tokens')).data.map((row) => row.id)).not.toContain(id);
  });

  test('no secret is stored or logged, and making a link is audited', async () => {
    const link = await newLink(app.admin);
    const { token } = (await redeem(link)).body;
    const [id] = await app.clips(1);
    const [media] = Object.values(await client(app.url, token).ok.get(`/submission/${id}/assets/`));
    await fetch(media);
    const stored = await app.ctx.db.execute(
      sql`select c::text from credentials c union all select e::text from events e`,
    );
    const written = JSON.stringify(stored.rows) + app.logs.join('');
    expect(written).toContain('sign_in_link_made');
    expect(written).toContain(`/api/v1/media/${id}`);
    for (const secret of [link, token, app.admin.token, new URL(media).searchParams.get('signature')])
      expect(written).not.toContain(secret);
  });

  test('the demo sign-in does not exist here', async () => {
    expect((await app.anonymous.get('/auth/demo/accounts')).status).toBe(404);
    expect((await app.anonymous.post('/auth/demo/session', { email: 'admin@example.com' })).status).toBe(404);
  });
});

describe('rate limit', () => {
  const app = useApp({ env: { EARSHOT_SIGN_INS_PER_MINUTE: '3' } });

  test('guessing links is cut off, and other calls go on', async () => {
    const answers = [];
    while (answers.length < 4) answers.push(await app.anonymous.post('/auth/redeem', { link: 'guess' }));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 429]);
    expect(answers[3].body.detail).toMatch(/^Too many sign-in attempts/);
    expect((await app.admin.get('/category')).status).toBe(200);
  });
});

describe('demo', () => {
  const app = useApp({ demo: true });

  test('a listed account signs in', async () => {
    const [{ email }] = (await app.anonymous.ok.get('/auth/demo/accounts')).data;
    const { token } = await app.anonymous.ok.post('/auth/demo/session', { email });
    expect((await client(app.url, token).ok.post('/auth/sync')).role).toBe('admin');
  });

  test.each([
    [200, { headers: { host: 'localhost:4180', origin: 'http://localhost:4180' } }],
    [200, { headers: { host: '[::1]:4180' } }],
    [403, { headers: { host: 'rebound.example' } }],
    [403, { headers: { host: '127.0.0.1.example' } }],
    [403, { headers: { host: 'localhost:4180', origin: 'https://other.example' } }],
    [403, { headers: { host: 'localhost:4180', 'x-forwarded-for': '127.0.0.1' } }],
    [403, { headers: { host: 'localhost:4180', forwarded: 'for=127.0.0.1' } }],
    [403, { headers: { host: 'localhost:4180' }, remoteAddress: '192.0.2.1' }],
  ])('answers %i to %j', async (status, request) => {
    expect((await app.app.inject({ url: '/api/v1/auth/demo/accounts', ...request })).statusCode).toBe(status);
  });
});
