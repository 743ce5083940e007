import { sql } from 'drizzle-orm';
import { afterEach, expect, test } from 'vitest';
import { paypalProvider } from '../../server/adapters/payments/paypal.ts';
import { seeded } from '../../server/demo/random.ts';
import { advancePayouts } from '../../server/modules/payouts/index.ts';
import { decide } from '../../server/modules/reviews/index.ts';
import { startApp } from '../support/app.ts';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { startPaypal } from '../support/paypal.ts';

const HOUR = 3_600_000;
let app, paypal, now;

async function start(env) {
  now = Date.now();
  paypal = await startPaypal(() => now);
  app = await startApp({ env: { ...paypal.env, ...env } });
  app.setTime(now);
}
afterEach(async () => {
  await app.close();
  paypal.close();
});

async function after(hours, ctx = app.ctx) {
  app.setTime((now += hours * HOUR));
  await advancePayouts(ctx);
}

async function onePayout(env) {
  await start(env);
  await setRate(app.admin, 2.5);
  await earn(app, 'a@example.com');
  await app.admin.ok.post('/admin/payout/run');
  return async () => (await app.admin.ok.get('/admin/payout/all')).items[0];
}

test('each status of a batch or an item maps to ours, and 201 is not yet paid', async () => {
  const expected = {
    PROCESSING: 'IN_PROGRESS',
    DENIED: 'FAILED',
    CANCELED: 'FAILED',
    SUCCESS: 'COMPLETED',
    PENDING: 'IN_PROGRESS',
    ONHOLD: 'IN_PROGRESS',
    UNCLAIMED: 'UNCLAIMED',
    FAILED: 'FAILED',
    RETURNED: 'FAILED',
    BLOCKED: 'FAILED',
    REFUNDED: 'FAILED',
    REVERSED: 'FAILED',
    SOMETHING_NEW: 'IN_PROGRESS',
  };
  await start();
  await setRate(app.admin, 1);
  for (const status of Object.keys(expected)) await earn(app, `${status}@example.com`);
  const nameOf = (address) => address.split('@')[0].toUpperCase();
  paypal.fate = (item) => [nameOf(item.receiver)];
  await app.admin.ok.post('/admin/payout/run');
  await after(0);
  expect((await app.admin.ok.get('/admin/payout/all?status=IN_PROGRESS')).total_count).toBe(13);
  expect((await app.admin.post('/admin/payout/files')).status).toBe(409);

  await after(1);
  const { items } = await app.admin.ok.get('/admin/payout/all');
  expect(Object.fromEntries(items.map((payout) => [nameOf(payout.address), payout.status]))).toEqual(
    expected,
  );
  for (const { id, status, error_message } of items) {
    if (status === 'FAILED') expect(error_message).toBeTruthy();
    else expect((await app.admin.post(`/admin/payout/${id}/retry`)).status).toBe(409);
    expect(
      (await app.admin.ok.post('/admin/payout/mark', { payout_ids: [id], status: 'FAILED' })).successful_ids,
    ).toEqual([]);
  }
  expect(app.logs.join()).toContain('SOMETHING_NEW');
});

test('a refusal fails a first send, but not a resend; a new id comes only after the failure', async () => {
  const payout = await onePayout({ PAYPAL_TIMEOUT_SECONDS: '2' });
  const faults = ['no funds', 'silence', 'no funds'];
  paypal.fault = () => faults.shift();
  paypal.fate = () => ['SUCCESS', 'REFUNDED'];
  await after(0);
  expect(await payout()).toMatchObject({
    status: 'FAILED',
    error_message: 'INSUFFICIENT_FUNDS: Not enough funds',
  });

  await app.admin.ok.post(`/admin/payout/${(await payout()).id}/retry`);
  for (const status of ['IN_PROGRESS', 'IN_PROGRESS', 'IN_PROGRESS', 'COMPLETED', 'FAILED']) {
    await after(status === 'FAILED' ? 400 : 100);
    expect((await payout()).status).toBe(status);
  }
  const [first, ...rest] = paypal.posts;
  expect(rest).toEqual(Array(3).fill({ id: rest[0].id, requestId: rest[0].id }));
  expect(first.id).not.toBe(rest[0].id);
  expect(paypal.batches).toHaveLength(1);
});

test('an outcome still unknown after 25 days stops, and asks a person', async () => {
  const payout = await onePayout();
  paypal.fault = () => 'lost answer';
  for (let day = 0; day < 40; day++) {
    await after(day && 24);
    expect(await payout()).toMatchObject({ status: 'IN_PROGRESS', needs_attention: day >= 25 });
  }
  expect([paypal.posts.length, paypal.batches.length]).toEqual([25, 1]);
  expect((await app.admin.ok.get('/admin/payout/overview')).needs_attention).toBe(1);
  await app.admin.ok.post('/admin/payout/mark', { payout_ids: [(await payout()).id], status: 'COMPLETED' });
  expect(await payout()).toMatchObject({ status: 'COMPLETED', needs_attention: false });
});

test('429 pauses all sending for as long as PayPal asks', async () => {
  await onePayout();
  await earn(app, 'b@example.com');
  await app.admin.ok.post('/admin/payout/run');
  paypal.fault = () => (paypal.posts.length ? undefined : '429');
  await after(0);
  await after(19 / 3600);
  expect(paypal.posts).toHaveLength(1);
  await after(2 / 3600);
  expect(paypal.posts).toHaveLength(2);
});

test('with wrong credentials nothing is taken, and the overview says why', async () => {
  const payout = await onePayout({ PAYPAL_SECRET: 'wrong' });
  await after(0);
  expect((await payout()).status).toBe('REQUESTED');
  expect(await app.admin.ok.get('/admin/payout/overview')).toMatchObject({
    sending: 'paypal_sandbox',
    problem: expect.stringContaining('PAYPAL_SECRET'),
  });
});

/** A contributor each, with copies of one upload, approved through the service. */
async function approvedFor(count, category) {
  const [id] = await app.clips(1, { category });
  const { rows } = await app.ctx.db.execute(sql`
    with people as (
      insert into users (email, role, contributes, created_at)
      select ${category} || n || '@example.com', 'customer', true, now() from generate_series(1, ${count}::int) n returning id)
    insert into submissions (status, category_id, contributor_id, submitted_at, device, flags)
    select status, category_id, people.id, submitted_at, device, flags from submissions, people where submissions.id = ${id} returning id`);
  for (const row of rows)
    await decide(app.ctx, { id: app.admin.id, role: 'admin' }, row.id, { decision: 'approve' });
  return rows.map((row) => row.id);
}

test.each([
  ['USD', 1050, [0.07, 19.99], 100],
  ['JPY', 150, [7, 1999], 1],
])(
  'in %s, %i payouts are each paid once, whatever goes wrong',
  { timeout: 600_000 },
  async (currency, count, rates, unit) => {
    await start({ EARSHOT_CURRENCY: currency });
    // Durability is tested elsewhere, and would triple the time here.
    await app.ctx.db.execute(sql`set synchronous_commit = off`);
    const { next, pick } = seeded(count);
    await setRate(app.admin, rates[0], 'clap');
    await setRate(app.admin, rates[1], 'knock');
    const approved = [...(await approvedFor(count / 2, 'clap')), ...(await approvedFor(count / 2, 'knock'))];
    expect((await app.admin.ok.post('/admin/payout/run')).count).toBe(count);
    for (const id of approved.slice(0, 5))
      await app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Wrong' });

    const faults = ['lost answer', '429', '503 before', '500 after', 'expired token', 'no funds'];
    const met = new Set();
    paypal.fault = () =>
      next() < 0.2 ? [pick(faults)].map((fault) => (met.add(fault), fault))[0] : undefined;
    paypal.fate = () =>
      next() < 0.8
        ? ['SUCCESS']
        : pick([
            ['PROCESSING', 'SUCCESS'],
            ['UNCLAIMED', 'RETURNED'],
            ['UNCLAIMED', 'SUCCESS'],
            ['DENIED'],
          ]).slice();

    /** A new process, with no token, that may die between a send and recording it. */
    function restarted() {
      const provider = paypalProvider(app.ctx.config.paypal, app.ctx.log, app.ctx.now);
      const send = async (order) => {
        const sent = await provider.send(order);
        if (next() < 0.03) throw new Error('killed');
        return sent;
      };
      return { ...app.ctx, payments: { ...provider, send } };
    }
    const survive = (error) => (error.message === 'killed' ? met.add('killed') : Promise.reject(error));

    const list = (status) => app.admin.ok.get(`/admin/payout/all?status=${status}&limit=1000`);
    for (
      let round = 0;
      (await app.admin.ok.get('/admin/payout/all?status=COMPLETED')).total_count < count;
      round++
    ) {
      expect(round).toBeLessThan(1000);
      app.setTime((now += HOUR / 12));
      await Promise.all([restarted(), restarted()].map((ctx) => advancePayouts(ctx).catch(survive)));
      if (round === 10) await expectBooksToBalance(app.admin, unit);
      for (const { id } of (await list('FAILED')).items) await app.admin.ok.post(`/admin/payout/${id}/retry`);
    }

    expect([...met].sort()).toEqual([...faults, 'killed'].sort());
    const paid = paypal.paid();
    expect([
      paid.length,
      new Set(paid.map((item) => item.sender_item_id)).size,
      new Set(paid.map((item) => item.receiver)).size,
    ]).toEqual([count, count, count]);
    const minor = (amount) => Math.round(amount * unit);
    expect(paid.reduce((sum, item) => sum + minor(item.amount.value), 0)).toBe(
      (count / 2) * (minor(rates[0]) + minor(rates[1])),
    );
    expect(paypal.batches.length).toBeGreaterThan(count);
    await expectBooksToBalance(app.admin, unit);
  },
);
