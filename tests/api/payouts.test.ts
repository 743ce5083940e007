import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { pinCurrency } from '../../server/modules/ledger/index.ts';
import { client } from '../support/app.ts';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
beforeEach(() => setRate(app.admin, 0.1));

const run = (admin = app.admin) => admin.ok.post('/admin/payout/run');
const payouts = async (query = '') => (await app.admin.ok.get(`/admin/payout/all?${query}`)).items;
const contributor = (id) => app.admin.ok.get(`/admin/contributors/${id}`);
const reopen = (id) => app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Wrong' });
const mark = (body) => app.admin.ok.post('/admin/payout/mark', body);

test('an approval earns the rate of its moment, and a reversal takes back just that', async () => {
  const { id, ids } = await earn(app, 'a@example.com', 3);
  await setRate(app.admin, 1.15);
  await earn(app, 'a@example.com');
  await app.admin.ok.reject((await app.clips(1, { contributor: 'a@example.com' }))[0]);
  await app.admin.ok.approve((await app.clips(1))[0]);
  await app.admin.ok.approve(ids[0]);
  expect(await contributor(id)).toMatchObject({
    total_made: 1.45,
    balance: 1.45,
    approval_rate: 80,
    rejection_reasons: [{ reason: 'Spam', count: 1 }],
  });

  await reopen(ids[0]);
  const { data } = await app.admin.ok.get(`/admin/ledger?contributor_id=${id}`);
  expect(data.map(({ kind, amount }) => `${kind} ${amount}`)).toEqual([
    'reversal -0.1',
    'credit 1.15',
    'credit 0.1',
    'credit 0.1',
    'credit 0.1',
  ]);
  const totalMade = async (query) =>
    (await app.admin.ok.get(`/admin/users/with_stats?name=a@&${query}`)).data[0].total_made;
  expect([
    await totalMade(''),
    await totalMade('category=clap'),
    await totalMade('date_to=2020-01-01'),
  ]).toEqual([1.35, 0, 0]);

  expect((await setRate(app.admin, 0.005)).body.detail[0].msg).toBe(
    '0.005 has more decimals than USD allows.',
  );
  await expect(app.ctx.db.execute(sql`update ledger set amount_minor = 1`)).rejects.toThrow();
  await expect(pinCurrency(app.ctx.db, 'JPY')).rejects.toThrow(/amounts are in USD/);
});

test('runs at once pay nothing twice, and a payout shows what it pays for', async () => {
  const { ids } = await earn(app, 'a@example.com', 3);
  await earn(app, 'b@example.com');
  expect(await app.admin.ok.get('/admin/payout/preview')).toMatchObject({ count: 2, amount: 0.4 });
  const runs = await Promise.all([0, 1, 0, 1].map((n) => run(app.admin.at(app.urls[n]))));
  expect(runs.map(({ count }) => count).sort()).toEqual([0, 0, 0, 2]);

  const payout = (await payouts()).find(({ user_name }) => user_name === 'a@example.com');
  expect(payout).toMatchObject({ amount: 0.3, currency: 'USD', status: 'REQUESTED', error_message: null });
  const lines = await app.admin.ok.get(`/admin/ledger?payout_id=${payout.id}`);
  expect(lines.data.map((line) => line.submission_id).sort()).toEqual(ids.toSorted());
  await expectBooksToBalance(app.admin);
});

test('approvals and reopenings that race with runs leave every payout equal to its lines', async () => {
  const ids = await app.clips(24, { contributor: 'a@example.com' });
  const second = app.admin.at(app.urls[1]);
  await Promise.all(
    ids.map((id, n) => app.admin.ok.approve(id).then(() => (n % 4 ? run(second) : reopen(id)))),
  );
  for (const { id, amount } of await payouts('limit=100')) {
    const { data } = await app.admin.ok.get(`/admin/ledger?payout_id=${id}&limit=100`);
    expect(data.reduce((sum, line) => sum + line.amount, 0)).toBeCloseTo(amount, 6);
  }
  await expectBooksToBalance(app.admin);
});

test('a reversal after the payout is carried against the next', async () => {
  const { id, ids } = await earn(app, 'a@example.com');
  await run();
  await reopen(ids[0]);
  expect((await contributor(id)).balance).toBe(-0.1);
  await earn(app, 'a@example.com');
  expect((await run()).count).toBe(0);
  await earn(app, 'a@example.com', 2);
  expect(await run()).toMatchObject({ count: 1, amount: 0.2 });
  await expectBooksToBalance(app.admin);
});

test('who cannot be paid is listed with the cause, and the contributor app is told it', async () => {
  const [held, handle] = [await earn(app, 'held@example.com', 3), await earn(app, 'Handle', 2)];
  await earn(app, 'small@example.com');
  await app.admin.ok.put(`/admin/contributors/${held.id}`, { on_hold: true });
  await app.admin.ok.put('/admin/policy', { payout_minimum: 0.1 });
  const { count, skipped } = await run();
  expect([count, skipped.map(({ name, cause }) => `${name} ${cause}`)]).toEqual([
    0,
    ['held@example.com on_hold', 'Handle no_address', 'small@example.com below_minimum'],
  ]);

  const { token } = await app.admin.ok.post('/admin/tokens', { name: 'App', scope: 'contributor_app' });
  const request = (who) => client(app.url, token).post('/payout/request', { contributor: who });
  expect((await request('HELD@example.com')).body.detail).toBe('This contributor is on hold.');
  expect((await request('nobody')).status).toBe(404);
  expect((await app.admin.put(`/admin/contributors/${handle.id}`, { payout_address: 'a,b' })).status).toBe(
    422,
  );
  await app.admin.ok.put(`/admin/contributors/${handle.id}`, { payout_address: 'pay@example.com' });
  expect(await request('handle')).toMatchObject({ status: 201, body: { amount: 0.2, status: 'REQUESTED' } });
  expect((await request(handle.id)).body.detail).toBe('There is no balance to pay.');
});

test('a file takes each payout once, and can be fetched again until one is marked', async () => {
  await earn(app, '+a@example.com', 2);
  await earn(app, 'b@example.com');
  const held = await earn(app, 'held@example.com');
  await run();
  await app.admin.ok.put(`/admin/contributors/${held.id}`, { on_hold: true });
  const made = await Promise.all(app.urls.map((url) => app.admin.at(url).post('/admin/payout/files')));
  expect(made.map(({ status }) => status).sort()).toEqual([201, 409]);
  const file = made.find(({ status }) => status === 201).body;
  expect(file).toMatchObject({ count: 2, amount: 0.3, downloadable: true });

  const download = () => app.admin.get(`/admin/payout/files/${file.id}/download`);
  const csv = String((await download()).bytes);
  const [a, b] = (await payouts('status=IN_PROGRESS')).sort((x, y) => y.amount - x.amount);
  expect(csv.trimEnd().split('\r\n').sort()).toEqual([
    `+a@example.com,0.20,USD,${a.reference},Thank you for your recordings,PAYPAL`,
    `b@example.com,0.10,USD,${b.reference},Thank you for your recordings,PAYPAL`,
  ]);
  expect(a.reference).toMatch(/^\w{1,30}$/);
  expect(String((await download()).bytes)).toBe(csv);

  const [waiting] = await payouts('status=REQUESTED');
  expect(await mark({ payout_ids: [b.id, waiting.id], status: 'FAILED', error_message: 'Returned' })).toEqual(
    {
      successful_ids: [b.id],
      failed: [{ payout_id: waiting.id, reason: 'It has not been sent yet.' }],
    },
  );
  expect((await download()).status).toBe(409);
  expect((await mark({ file_id: file.id, status: 'COMPLETED' })).successful_ids).toEqual([a.id]);
  expect((await mark({ payout_ids: [a.id], status: 'COMPLETED' })).failed[0].reason).toBe(
    'It is already COMPLETED.',
  );
  expect(await app.admin.ok.get('/admin/payout/all?limit=1&page=9')).toMatchObject({
    items: [],
    total_count: 3,
    total_amount: 0.4,
  });
});

test("a failed payout's money waits for its one retry, which goes to the address of then", async () => {
  const { id } = await earn(app, 'a@example.com');
  await run();
  await mark({ file_id: (await app.admin.ok.post('/admin/payout/files')).id, status: 'FAILED' });
  expect((await run()).count).toBe(0);

  app.setTime('2027-01-01T03:00Z');
  const [failed] = await payouts();
  const answers = await Promise.all(
    [0, 1, 0].map((n) => app.admin.at(app.urls[n]).post(`/admin/payout/${failed.id}/retry`)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const onNewYearsEve = await app.admin
    .in('America/New_York')
    .ok.get('/admin/payout/all?from_date=2026-12-31&to_date=2026-12-31');
  expect(onNewYearsEve.items).toMatchObject([
    { id: failed.id, status: 'REQUESTED', error_message: null, file_id: null },
  ]);

  await app.admin.ok.put(`/admin/contributors/${id}`, { payout_address: 'new@example.com' });
  const file = await app.admin.ok.post('/admin/payout/files');
  expect(String(await app.admin.ok.get(`/admin/payout/files/${file.id}/download`))).toMatch(
    /^new@example\.com,0\.10,/,
  );
  await expectBooksToBalance(app.admin);
});
