import { beforeAll, expect, test } from 'vitest';
import { setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
let qa;
beforeAll(async () => {
  qa = await app.addUser('qa');
  await setRate(app.admin, 1);
  await setRate(app.admin, 3, 'knock');
});

async function assigned(count = 1, fields = {}) {
  const ids = await app.clips(count, fields);
  await app.admin.ok.assign(ids, qa);
  return ids;
}
const read = (id) => app.admin.ok.get(`/submission/${id}`);
const undo = (review, by = qa) => by.post(`/review/${review.id}/undo`);
const balanceOf = async (name) => (await app.admin.ok.get(`/admin/contributors?q=${name}`)).data[0].balance;

test('a clip is moved and approved at its new rate, and an undo puts all of it back', async () => {
  const [id] = await assigned(1, { contributor: 'mover' });
  const knock = (await qa.ok.get('/category')).data.find(({ slug }) => slug === 'knock');
  expect((await qa.reject(id, { category_id: knock.id })).status).toBe(422);
  const before = await app.admin.ok.get('/dashboard/admin/summary');
  const review = await qa.ok.approve(id, { category_id: knock.id, review_ms: 5000 });
  expect([review.category.name, await balanceOf('mover')]).toEqual(['Knock', 3]);

  expect((await undo(review, app.admin)).status).toBe(403);
  expect(
    (await Promise.all([undo(review), undo(review, qa.at(app.urls[1]))])).map(({ status }) => status),
  ).toEqual([200, 200]);
  const submission = await read(id);
  expect(submission).toMatchObject({
    status: 'under_review',
    assigned_reviewer: { id: qa.id },
    category: { name: 'Doorbell' },
    review: null,
  });
  expect(submission.history.map(({ type }) => type)).toEqual([
    'submitted',
    'assigned',
    'moved',
    'approved',
    'undone',
    'moved',
  ]);
  expect([await app.admin.ok.get('/dashboard/admin/summary'), await balanceOf('mover')]).toEqual([before, 0]);
  expect((await qa.reject(id)).status).toBe(200);
});

test('only the last ten can be taken back', async () => {
  const made = [];
  for (const id of await assigned(11)) made.unshift(await qa.ok.approve(id));
  expect((await qa.ok.get('/review/undoable')).data).toEqual(made.slice(0, 10));
  for (const review of made.slice(0, 10)) expect((await undo(review)).status).toBe(200);
  expect((await undo(made[10])).status).toBe(409);
});

test('a resend changes nothing, even after an undo or a reopening', async () => {
  const [undone, reopened] = await assigned(2);
  const [first, alias, second] = [crypto.randomUUID(), crypto.randomUUID(), crypto.randomUUID()];
  await qa.ok.approve(undone, { id: first });
  expect((await qa.ok.approve(undone, { id: alias })).id).toBe(first);
  expect((await qa.approve(reopened, { id: first })).status).toBe(409);
  await qa.ok.reject(reopened, { id: second });
  await undo({ id: first });
  await app.admin.ok.post(`/submission/${reopened}/reopen`, { reason: 'Listen again' });

  for (const id of [first, alias])
    expect(await qa.ok.approve(undone, { id })).toMatchObject({ id: first, revoked_at: expect.any(String) });
  expect((await qa.ok.reject(reopened, { id: second })).revoked_at).not.toBeNull();
  expect((await read(undone)).status).toBe('under_review');
  expect(await read(reopened)).toMatchObject({ status: 'pending', assigned_reviewer: null });
  expect((await undo({ id: second })).status).toBe(409);
});

test('a reopening needs a reason and a decision, and shows in the audit log', async () => {
  const [id] = await app.clips(1);
  const reopen = (reason) => app.admin.post(`/submission/${id}/reopen`, { reason });
  expect((await reopen('Too early')).status).toBe(409);
  await app.admin.ok.approve(id);
  expect([(await reopen(' ')).status, (await reopen('A cat')).status]).toEqual([422, 200]);
  expect(await app.admin.ok.get(`/admin/events?submission_id=${id}&type=reopened`)).toMatchObject({
    total_count: 1,
    data: [{ actor: { id: app.admin.id }, note: 'A cat', data: { decision: 'approve' } }],
  });
  const all = (await app.admin.ok.get('/admin/events?limit=1000')).data;
  for (const [query, matches] of [
    ['date_filter=last_7_days', () => true],
    ['type=approved&date_filter=last_30_days', (event) => event.type === 'approved'],
    [`actor_id=${qa.id}`, (event) => event.actor?.id === qa.id],
    [`user_id=${qa.id}`, (event) => event.user?.id === qa.id],
  ])
    expect(await app.admin.ok.get(`/admin/events?limit=1000&${query}`)).toEqual({
      data: all.filter(matches),
      total_count: all.filter(matches).length,
    });
});

test('a decision that was repeated under a second id can be undone by that id', async () => {
  const [id] = await assigned();
  const second = { id: crypto.randomUUID() };
  await qa.ok.approve(id, { id: crypto.randomUUID() });
  await qa.ok.approve(id, second);
  expect((await undo(second)).status).toBe(200);
  expect((await read(id)).status).toBe('under_review');
});
