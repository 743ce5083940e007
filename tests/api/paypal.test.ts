import { afterEach, expect, test } from 'vitest';
import { advancePayouts } from '../../server/modules/payouts/index.ts';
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
  const causeOf = (status) => items.find(({ address }) => nameOf(address) === status).error_message;
  expect([causeOf('DENIED'), causeOf('UNCLAIMED')]).toEqual([
    'PayPal denied the batch. RECEIVER_ACCOUNT_LOCKED: Synthetic cause',
    'The payment has not been claimed. The money returns after 30 days. RECEIVER_UNCONFIRMED: Synthetic cause',
  ]);
  expect(app.logs.join()).toContain('SOMETHING_NEW');
});

test('a refusal fails a first send, but not a resend; a new id comes only after the failure', async () => {
  const payout = await onePayout({ PAYPAL_TIMEOUT_SECONDS: '2' });
  const faults = ['bad receiver', 'silence', 'no funds'];
  paypal.fault = () => faults.shift();
  paypal.fate = () => ['SUCCESS', 'REFUNDED'];
  await after(0);
  expect(await payout()).toMatchObject({
    status: 'FAILED',
    error_message: 'VALIDATION_ERROR: duplicate@ is not valid',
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

test("a problem with the sender's account pauses sending, and fails no payout", async () => {
  await start();
  await setRate(app.admin, 1);
  const overview = () => app.admin.ok.get('/admin/payout/overview');
  const statuses = async () =>
    (await app.admin.ok.get('/admin/payout/all')).items.map(({ status }) => status).sort();
  async function request(...names) {
    for (const name of names) await earn(app, `${name}@example.com`);
    await app.admin.ok.post('/admin/payout/run');
    await after(0);
  }
  await request('sent');

  paypal.fault = (method) => method === 'POST' && 'no funds';
  await request('a', 'b', 'c');
  await after(0.5);
  expect(await statuses()).toEqual(['COMPLETED', 'REQUESTED', 'REQUESTED', 'REQUESTED']);
  expect(paypal.posts).toHaveLength(2);
  expect(await overview()).toMatchObject({
    problem: 'INSUFFICIENT_FUNDS: Not enough funds',
    paused_until: new Date(now + HOUR / 2).toISOString(),
    sendable: { count: 3 },
  });

  paypal.fault = (method) => method === 'POST' && 'forbidden';
  await after(0.5);
  expect([paypal.posts.length, (await overview()).problem]).toEqual([
    3,
    expect.stringMatching(/^REQUIRED_SCOPE/),
  ]);

  paypal.fault = () => undefined;
  paypal.fate = () => ['DENIED INSUFFICIENT_FUNDS'];
  await app.admin.ok.post('/admin/payout/resume');
  await after(0);
  await after(0.1);
  expect(await statuses()).toEqual(['COMPLETED', 'REQUESTED', 'REQUESTED', 'REQUESTED']);
  expect((await overview()).problem).toContain('INSUFFICIENT_FUNDS');

  paypal.fate = () => ['SUCCESS'];
  await after(1);
  await after(1);
  expect(await statuses()).toEqual(Array(4).fill('COMPLETED'));
  expect(paypal.paid()).toHaveLength(4);
  expect(await overview()).toMatchObject({ problem: null, paused_until: null });
});

test('a cancellation that races with sending either stops the payout or is refused', async () => {
  await start();
  await setRate(app.admin, 1);
  for (let n = 0; n < 8; n++) await earn(app, `person${n}@example.com`);
  await app.admin.ok.post('/admin/payout/run');
  const { items } = await app.admin.ok.get('/admin/payout/all');
  const cancel = ({ id }) => app.admin.at(app.urls[1]).post(`/admin/payout/${id}/cancel`);
  const [, ...answers] = await Promise.all([after(0), ...items.map(cancel)]);
  await after(1);
  const refused = items.filter((_, n) => answers[n].status === 409).map(({ reference }) => reference);
  expect(
    paypal
      .paid()
      .map((item) => item.sender_item_id)
      .sort(),
  ).toEqual(refused.sort());
  await expectBooksToBalance(app.admin);
});

test("an erased contributor's denied payout fails, and a 403 about a completed one pauses nothing", async () => {
  const payout = await onePayout();
  paypal.fate = () => ['DENIED INSUFFICIENT_FUNDS'];
  await after(0);
  await app.admin.ok.post(`/admin/contributors/${(await payout()).user_id}/erase`);
  await after(1);
  expect((await payout()).status).toBe('FAILED');

  paypal.fate = () => ['SUCCESS'];
  await earn(app, 'b@example.com');
  await app.admin.ok.post('/admin/payout/run');
  await after(0);
  await after(1);
  paypal.fault = () => 'forbidden';
  await after(48);
  expect([(await payout()).status, (await app.admin.ok.get('/admin/payout/overview')).paused_until]).toEqual([
    'COMPLETED',
    null,
  ]);
});
