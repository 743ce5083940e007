import { afterEach, beforeAll, expect, test } from 'vitest';
import { writeSetting } from '../../server/modules/settings/index.ts';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

// The tests share one collection. Each makes its own contributors, and leaves no balance or request behind.
const app = useApp();
beforeAll(() => setRate(app.admin, 1.25));
afterEach(async () => {
  await expectBooksToBalance(app.admin);
  await app.admin.ok.post('/admin/payout/run');
  await app.admin.post('/admin/payout/files');
});

async function earner(count = 1) {
  const email = `${crypto.randomUUID().slice(0, 8)}@example.com`;
  return { email, ...(await earn(app, email, count)) };
}
const request = ({ id }) => app.admin.ok.post('/payout/request', { contributor: id });
const read = ({ id }) => app.admin.ok.get(`/admin/payout/${id}`);
const list = (query) => app.admin.ok.get(`/admin/payout/all?${query}`);
const balanceOf = async ({ id }) => (await app.admin.ok.get(`/admin/contributors/${id}`)).balance;
const reopen = (id) => app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Wrong' });
const cancel = ({ id }, admin = app.admin) => admin.post(`/admin/payout/${id}/cancel`);
const mark = (status, ...some) =>
  app.admin.ok.post('/admin/payout/mark', { status, payout_ids: some.map(({ id }) => id) });
const markRest = ({ id }) => app.admin.ok.post('/admin/payout/mark', { file_id: id, status: 'COMPLETED' });
const download = ({ id }, query = '') => app.admin.get(`/admin/payout/files/${id}/download${query}`);
const linesOf = async ({ id }) =>
  (await app.admin.ok.get(`/admin/ledger?payout_id=${id}`)).data.map(({ amount }) => amount);

async function inOneFile(count) {
  const people = [];
  const payouts = [];
  while (people.length < count) people.push(await earner());
  for (const person of people) payouts.push(await request(person));
  const file = await app.admin.ok.post('/admin/payout/files', { payout_ids: payouts.map(({ id }) => id) });
  return { people, payouts, file };
}
const listed = async (file) =>
  (await app.admin.ok.get('/admin/payout/files')).data.find(({ id }) => id === file.id);

test('a confirmed run pays what its preview showed, and what was earned since waits', async () => {
  const person = await earner(2);
  const { preview_id, ...shown } = await app.admin.ok.get('/admin/payout/preview');
  expect(shown).toMatchObject({ count: 1, amount: 2.5 });
  const late = await earn(app, person.email, 2);
  await reopen(late.ids[0]);
  const newcomer = await earner();

  const runs = await Promise.all(
    app.urls.map((url) => app.admin.at(url).post('/admin/payout/run', { preview_id })),
  );
  expect(runs.map(({ body }) => body).filter(({ count }) => count)).toEqual([shown]);
  expect((await app.admin.post('/admin/payout/run', { preview_id })).status).toBe(409);
  const { items } = await list(`user_id=${person.id}`);
  expect([items.length, await linesOf(items[0])]).toEqual([1, [-1.25, 1.25, 1.25, 1.25]]);
  expect([await balanceOf(person), await balanceOf(newcomer)]).toEqual([1.25, 1.25]);
});

test.each([
  ['a reversal', ({ ids }) => reopen(ids[0])],
  ['a hold', ({ id }) => app.admin.ok.put(`/admin/contributors/${id}`, { on_hold: true })],
])('after %s, the old preview is refused and nothing is requested', async (_name, change) => {
  const [person, other] = [await earner(2), await earner()];
  const { preview_id } = await app.admin.ok.get('/admin/payout/preview');
  await change(person);
  expect(await app.admin.post('/admin/payout/run', { preview_id })).toMatchObject({
    status: 409,
    body: { detail: expect.stringContaining('changed since this preview') },
  });
  expect(await balanceOf(other)).toBe(1.25);
});

test('an unsent payout warns of a reversed approval, and is cancelled back into the balance', async () => {
  const person = await earner(3);
  const payout = await request(person);
  expect(payout).toMatchObject({ amount: 3.75, reversed_amount: 0, cancelled_at: null });
  await reopen(person.ids[0]);
  expect((await list('reversed=true')).items).toMatchObject([{ id: payout.id, reversed_amount: 1.25 }]);
  expect((await app.admin.ok.get('/admin/payout/overview')).reversed).toBe(1);

  const answers = await Promise.all(app.urls.map((url) => cancel(payout, app.admin.at(url))));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await read(payout)).toMatchObject({
    status: 'FAILED',
    cancelled_at: expect.any(String),
    reversed_amount: 0,
  });
  expect(await app.admin.ok.get(`/admin/contributors/${person.id}`)).toMatchObject({
    balance: 2.5,
    total_made: 2.5,
  });

  expect((await app.admin.post(`/admin/payout/${payout.id}/retry`)).status).toBe(409);
  expect(
    (await app.admin.ok.post('/admin/payout/retry', { payout_ids: [payout.id] })).successful_ids,
  ).toEqual([]);
  expect((await mark('COMPLETED', payout)).failed[0].reason).toBe('It has been cancelled.');

  const next = await request(person);
  expect([await linesOf(next), await linesOf(payout)]).toEqual([
    [-1.25, 1.25, 1.25, 1.25],
    [1.25, 1.25, 1.25],
  ]);
  expect(await list(`user_id=${person.id}`)).toMatchObject({
    total_count: 2,
    total_amount: 2.5,
    cancelled: { count: 1, amount: 3.75 },
  });
  expect(await app.run('verify', {})).toMatchObject({ problems: [] });
});

test('a sent payout cannot be cancelled until it has failed', async () => {
  const { people, payouts } = await inOneFile(1);
  expect((await cancel(payouts[0])).body.detail).toBe(
    'This payout has been sent and is IN_PROGRESS, so it cannot be cancelled.',
  );
  await mark('FAILED', payouts[0]);
  expect([(await cancel(payouts[0])).status, await balanceOf(people[0])]).toEqual([200, 1.25]);
  expect((await cancel({ id: crypto.randomUUID() })).status).toBe(404);
});

test('a payout sent by file can be unclaimed or come back, and its file goes on listing it', async () => {
  const { payouts, file } = await inOneFile(3);
  const [unclaimed, returned, paid] = payouts;
  await mark('UNCLAIMED', unclaimed);
  expect((await markRest(file)).successful_ids.sort()).toEqual([returned.id, paid.id].sort());
  expect((await read(unclaimed)).status).toBe('UNCLAIMED');

  expect((await mark('FAILED', returned, unclaimed)).failed).toEqual([]);
  const missing = crypto.randomUUID();
  expect(
    await app.admin.ok.post('/admin/payout/retry', { payout_ids: [...payouts.map(({ id }) => id), missing] }),
  ).toEqual({
    successful_ids: [unclaimed.id, returned.id],
    failed: [
      { payout_id: paid.id, reason: 'Only a failed payout can be retried; this one is COMPLETED.' },
      { payout_id: missing, reason: 'Payout not found.' },
    ],
  });
  const second = await app.admin.ok.post('/admin/payout/files');
  expect([
    (await list(`file_id=${file.id}`)).total_count,
    (await list(`file_id=${second.id}`)).total_count,
  ]).toEqual([3, 2]);
  expect((await markRest(file)).successful_ids).toEqual([]);
});

test('a mark that was meant for an earlier attempt is refused', async () => {
  const { payouts, file } = await inOneFile(1);
  const [{ id }] = payouts;
  await mark('FAILED', { id });
  await app.admin.ok.post(`/admin/payout/${id}/retry`);
  const second = await app.admin.ok.post('/admin/payout/files');
  const failAsShown = (file_id) =>
    app.admin.ok.post('/admin/payout/mark', {
      payout_ids: [id],
      status: 'FAILED',
      shown: { [id]: { status: 'IN_PROGRESS', file_id } },
    });
  const refused = [{ payout_id: id, reason: 'It has changed since it was shown.' }];
  expect((await failAsShown(file.id)).failed).toEqual(refused);
  await markRest(second);
  expect([(await failAsShown(second.id)).failed, (await read({ id })).status]).toEqual([
    refused,
    'COMPLETED',
  ]);
});

test('a file is made only of what was confirmed, and a reversal still shows until it is marked', async () => {
  const person = await earner();
  const payout = await request(person);
  const shown = { count: 1, amount: 1.25, reversed: 0 };
  await reopen(person.ids[0]);
  expect((await app.admin.post('/admin/payout/files', { shown })).status).toBe(409);
  const file = await app.admin.ok.post('/admin/payout/files', { shown: { ...shown, reversed: 1 } });
  expect((await read(payout)).reversed_amount).toBe(1.25);

  await app.admin.ok.approve(person.ids[0]);
  expect((await read(payout)).reversed_amount).toBe(0);
  await reopen(person.ids[0]);
  expect((await read(payout)).reversed_amount).toBe(1.25);
  await markRest(file);
  expect((await read(payout)).reversed_amount).toBe(0);
});

test('a payment confirmed after a restore cancels the unsent payout that it may have replaced', async () => {
  const person = await earner(2);
  const payout = await request(person);
  await writeSetting(app.ctx.db, 'payouts_frozen', new Date().toISOString());
  await reopen(person.ids[0]);
  await app.admin.ok.post('/admin/payout/unfreeze', {
    paid_payout_ids: [],
    other_payments: [{ contributor: person.email, amount: 1.25 }],
  });
  expect([(await read(payout)).cancelled_at, await balanceOf(person)]).toEqual([expect.any(String), 0]);
  expect(await app.run('verify', {})).toMatchObject({ problems: [] });
});

test('a file can have a decimal comma', async () => {
  const { people, payouts, file } = await inOneFile(1);
  expect(String((await download(file, '?decimal=comma')).bytes)).toBe(
    `${people[0].email},"1,25",USD,${payouts[0].reference},Thank you for your recordings,PAYPAL\r\n`,
  );
});

test('erasing one contributor leaves the file to the others, and their own payout to a person', async () => {
  const { people, payouts, file } = await inOneFile(2);
  await app.admin.ok.post(`/admin/contributors/${people[0].id}/erase`);
  expect(await listed(file)).toMatchObject({ downloadable: true, open_count: 1 });
  expect(String((await download(file)).bytes)).toMatch(new RegExp(`^${people[1].email},1.25,[^\\n]*\\n$`));
  expect((await markRest(file)).successful_ids).toEqual([payouts[1].id]);
  expect(await read(payouts[0])).toMatchObject({ status: 'IN_PROGRESS', needs_attention: true });
});

test("saying that an erased contributor's payout never went out leaves the file open", async () => {
  const { people, payouts, file } = await inOneFile(2);
  await app.admin.ok.post(`/admin/contributors/${people[0].id}/erase`);
  expect((await mark('FAILED', payouts[0])).failed).toEqual([]);
  expect((await download(file)).status).toBe(200);
});

test('a deactivated contributor is on hold for payouts', async () => {
  const person = await earner();
  const waiting = await request(person);
  await earn(app, person.email);
  await app.admin.ok.delete(`/admin/users/${person.id}`);

  expect((await app.admin.post('/payout/request', { contributor: person.id })).body.detail).toBe(
    'This contributor is deactivated, so their payouts are on hold.',
  );
  const { count, skipped } = await app.admin.ok.post('/admin/payout/run');
  expect([count, skipped.find(({ user_id }) => user_id === person.id)]).toMatchObject([
    0,
    { cause: 'on_hold', deactivated: true },
  ]);
  expect([(await read(waiting)).on_hold, (await app.admin.post('/admin/payout/files')).status]).toEqual([
    true,
    409,
  ]);

  await app.admin.ok.post(`/admin/users/${person.id}/restore`);
  expect((await app.admin.ok.post('/admin/payout/files')).count).toBe(1);
});
