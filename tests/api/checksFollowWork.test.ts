import { afterEach, beforeAll, expect, test } from 'vitest';
import { maintainQueue } from '../../server/modules/queue/index.ts';
import { useApp } from '../support/useApp.ts';

// The tests share one collection. Each has reviewers of its own, who leave the team afterwards.
const app = useApp();
const setPolicy = (policy) => app.admin.ok.put('/admin/policy', policy);
const hold = ({ id }, on_hold) => app.admin.ok.put(`/admin/contributors/${id}`, { on_hold });
const contributorOf = async (id) => (await app.admin.ok.get(`/submission/${id}`)).contributor;

let gold;
beforeAll(async () => {
  gold = await app.clips(4, { name: 'gold', contributor: 'gold' });
  for (const id of gold) await app.admin.ok.approve(id);
  await app.admin.ok.post('/admin/gold', { submission_ids: gold, gold: true });
});
afterEach(async () => {
  app.setTime(undefined);
  await setPolicy({ gold_percent: 0, second_review_percent: 0, self_feed: false });
  for (const { id } of (await app.admin.ok.get('/admin/users/qa-reviewers')).data)
    await app.admin.ok.delete(`/admin/users/${id}`);
});

/** The names in a reviewer's queue, which say what each clip is. */
async function queueOf(qa) {
  const { data } = await qa.ok.get('/submission/all?status=under_review');
  return data
    .map(({ original_name }) => original_name)
    .sort()
    .join(' ');
}

/** A reviewer with two real recordings, a gold clip beside each, and one second review. */
async function busyReviewer() {
  await setPolicy({ gold_percent: 50, second_review_percent: 100 });
  const qa = await app.addUser('qa');
  const real = await app.clips(2, { name: 'real', contributor: crypto.randomUUID() });
  await app.admin.ok.assign(real, qa);
  const [second] = await app.clips(1, { name: 'second', contributor: crypto.randomUUID() });
  await app.admin.ok.approve(second);
  expect(await queueOf(qa)).toBe('gold gold real real second');
  return { qa, real, second };
}

const reason = 'Spam';
test.each([
  [
    'is rejected in bulk',
    (real) => app.admin.ok.post('/submission/batch_reject', { submission_ids: real, reason }),
  ],
  [
    "is rejected with all its contributor's",
    async (real) =>
      app.admin.ok.post(`/admin/contributors/${(await contributorOf(real[0])).id}/reject_all`, { reason }),
  ],
  ['is unassigned', (real) => app.admin.ok.assign(real, null)],
  ['is put on hold', async (real) => hold(await contributorOf(real[0]), true)],
  [
    'is erased',
    async (real) => app.admin.ok.post(`/admin/contributors/${(await contributorOf(real[0])).id}/erase`),
  ],
  ['is decided by an admin', (real) => Promise.all(real.map((id) => app.admin.ok.approve(id)))],
  [
    'lies idle',
    async () => {
      await setPolicy({ self_feed: true });
      app.setTime(Date.now() + 2 * 3_600_000);
      await maintainQueue(app.ctx);
    },
  ],
])('checks leave when the real work %s, and come back with more', async (_name, takeAway) => {
  const { qa, real } = await busyReviewer();
  await takeAway(real);
  await maintainQueue(app.ctx);
  expect(await queueOf(qa)).toBe('');
  await app.admin.ok.assign(await app.clips(1, { name: 'real' }), qa);
  expect(await queueOf(qa)).toBe('gold real second');
});

test("gold leaves with its own recording, and stays when that is the reviewer's to decide", async () => {
  const { qa, real } = await busyReviewer();
  await app.admin.ok.post('/submission/batch_reject', { submission_ids: [real[0]], reason });
  expect(await queueOf(qa)).toBe('gold real second');
  await qa.ok.approve(real[1]);
  await maintainQueue(app.ctx);
  expect(await queueOf(qa)).toBe('gold second');
});

test('checks move with reassigned work, and leave a reviewer who is deactivated', async () => {
  const { qa, real } = await busyReviewer();
  const other = await app.addUser('qa');
  await app.admin.ok.assign(real, other);
  expect([await queueOf(qa), await queueOf(other)]).toEqual(['', 'gold gold real real second']);
  await app.admin.ok.delete(`/admin/users/${other.id}`);
  await app.admin.ok.post(`/admin/users/${other.id}/restore`);
  expect(await queueOf(other)).toBe('');
});

test("a hold stops the checks of that contributor's recordings, until it is lifted", async () => {
  const { qa, second } = await busyReviewer();
  const people = [await contributorOf(second), await contributorOf(gold[0])];
  for (const person of people) await hold(person, true);
  await maintainQueue(app.ctx);
  expect(await queueOf(qa)).toBe('real real');
  for (const person of people) await hold(person, false);
  expect(await queueOf(qa)).toBe('gold gold real real second');
});

test('a share of 0 withdraws its checks, and an undone answer does not bring one back', async () => {
  const { qa } = await busyReviewer();
  const [answered] = (await qa.ok.get('/submission/all?q=gold')).data;
  const answer = await qa.ok.approve(answered.id);
  await setPolicy({ gold_percent: 0 });
  expect(await queueOf(qa)).toBe('real real second');
  await setPolicy({ second_review_percent: 0 });
  await qa.ok.post(`/review/${answer.id}/undo`);
  await setPolicy({ second_review_percent: 100 });
  expect(await queueOf(qa)).toBe('real real');
});

test('gold is answered rightly only in its own category', async () => {
  const { qa } = await busyReviewer();
  const [right, moved] = (await qa.ok.get('/submission/all?q=gold')).data;
  const clap = (await qa.ok.get('/category')).data.find(({ slug }) => slug === 'clap');
  await qa.ok.approve(right.id);
  await qa.ok.approve(moved.id, { category_id: clap.id });
  const { data } = await app.admin.ok.get('/analytics/admin/decision_consistency');
  expect(data.find(({ id }) => id === qa.id).gold).toMatchObject({ count: 1, total: 2 });
});
