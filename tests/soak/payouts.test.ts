import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { paypalProvider } from '../../server/adapters/payments/paypal.ts';
import { seeded } from '../../server/demo/random.ts';
import { advancePayouts } from '../../server/modules/payouts/index.ts';
import { decide } from '../../server/modules/reviews/index.ts';
import { startApp } from '../support/app.ts';
import { expectBooksToBalance, setRate } from '../support/money.ts';
import { startPaypal } from '../support/paypal.ts';

const HOUR = 3_600_000;

/** A contributor each, with copies of one upload, approved through the service. */
async function approvedFor(app, count, category) {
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
])('in %s, %i payouts are each paid once, whatever goes wrong', async (currency, count, rates, unit) => {
  let now = Date.now();
  const paypal = await startPaypal(() => now);
  const app = await startApp({ env: { ...paypal.env, EARSHOT_CURRENCY: currency } });
  onTestFinished(async () => {
    await app.close();
    paypal.close();
  });
  app.setTime(now);
  // Durability is tested elsewhere, and would triple the time here.
  await app.ctx.db.execute(sql`set synchronous_commit = off`);
  const { next, pick } = seeded(count);
  await setRate(app.admin, rates[0], 'clap');
  await setRate(app.admin, rates[1], 'knock');
  const approved = [
    ...(await approvedFor(app, count / 2, 'clap')),
    ...(await approvedFor(app, count / 2, 'knock')),
  ];
  expect((await app.admin.ok.post('/admin/payout/run')).count).toBe(count);
  for (const id of approved.slice(0, 5))
    await app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Wrong' });

  const faults = [
    'lost answer',
    '429',
    '503 before',
    '500 after',
    'expired token',
    'no funds',
    'bad receiver',
  ];
  const met = new Set();
  // Two senders draw random numbers in no fixed order, so faults and kills take turns. That way all of them occur.
  let [faultCount, sendCount] = [0, 0];
  paypal.fault = () => {
    if (next() >= 0.2) return undefined;
    const fault = faults[faultCount++ % faults.length];
    met.add(fault);
    return fault;
  };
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
      if (++sendCount % 30 === 0) throw new Error('killed');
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
    const payout_ids = (await list('FAILED')).items.map(({ id }) => id);
    if (payout_ids.length) await app.admin.ok.post('/admin/payout/retry', { payout_ids });
    await app.admin.ok.post('/admin/payout/resume');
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
});
