import { expect, test } from 'vitest';
import { maintainQueue } from '../../server/modules/queue/index.ts';
import { setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const setPolicy = (policy) => app.admin.ok.put('/admin/policy', policy);
const stream = async (qa) => (await qa.ok.post('/review/next', { limit: 20 })).data;
const consistency = () => app.admin.ok.get('/analytics/admin/decision_consistency');
const scoreOf = async (qa) => (await consistency()).data.find(({ id }) => id === qa.id);
const totals = async () => [
  await app.admin.ok.get('/dashboard/admin/summary'),
  await app.admin.ok.get('/admin/contributors'),
];

async function goldClips(count, fields = {}) {
  await setRate(app.admin, 1);
  const ids = await app.clips(count, {
    name: 'known.wav',
    contributor: 'a@example.com',
    submitted_at: '2026-01-01',
    ...fields,
  });
  for (const id of ids) await app.admin.ok.approve(id, { notes: 'the right answer' });
  await app.admin.ok.post('/admin/gold', { submission_ids: ids, gold: true });
  return ids;
}

/** Everything that a reviewer can learn about one clip by working on it, with its own values blanked. */
async function experience(qa, { id }) {
  const seen = [];
  const see = (answer) => (seen.push([answer.status, answer.body]), answer.body);
  const counts = async () => [
    (await qa.ok.get('/submission/all?status=under_review')).total_count,
    (await qa.ok.get('/submission/reviews?date_filter=last_7_days')).total_count,
    (await qa.ok.get('/analytics/reviewer/me')).my_total_reviews,
    (await qa.ok.get('/analytics/reviewer/me/details')).per_day.at(-1).rejected,
  ];
  const before = await counts();
  see(await qa.get(`/submission/${id}`));
  see(await qa.get(`/submission/all?q=${id}`));
  const [url] = Object.values(see(await qa.get(`/submission/${id}/assets`)));
  seen.push(url.includes(id), (await fetch(url)).status);
  const review = see(await qa.reject(id));
  see(await qa.reject(id));
  see(await qa.approve(id));
  see(await qa.get(`/submission/${id}`));
  seen.push((await qa.ok.get('/review/undoable')).data[0].id === review.id);
  seen.push((await counts()).map((count, n) => count - before[n]));
  see(await qa.post(`/review/${review.id}/undo`));
  see(await qa.get(`/submission/${id}`));
  return JSON.stringify(seen)
    .replaceAll(id, 'ID')
    .replaceAll(review.id, 'REVIEW')
    .replace(
      /"(peaks":\[.*?\]|\w+_(at|dbfs|lufs)":[^n][^,}]*|original_name":".*?"|recording\.wav":".*?")/g,
      '_',
    );
}

test('gold cannot be told from real work through the API', async () => {
  const qa = await app.addUser('qa');
  const gold = await goldClips(3);
  const real = [];
  for (const day of [1, 5, 9]) real.push(...(await app.clips(1, { submitted_at: `2026-06-0${day}` })));
  await app.admin.ok.assign(real, qa);
  expect(await stream(qa)).toHaveLength(3);

  await setPolicy({ gold_percent: 50 });
  const clips = await stream(qa);
  expect(clips.map(({ id }) => id)).toEqual(
    (await qa.ok.get('/submission/all?sort_order=asc')).data.map(({ id }) => id),
  );
  const served = clips.filter(({ id }) => !real.includes(id));
  expect(served).toHaveLength(3);
  for (const id of gold) expect(JSON.stringify(clips)).not.toContain(id);
  for (const { submitted_at } of served)
    expect(submitted_at >= '2026-06-01' && submitted_at < '2026-06-10').toBe(true);
  expect(await experience(qa, served[0])).toBe(await experience(qa, { id: real[0] }));

  await app.admin.ok.assign(real, null);
  expect(await stream(qa)).toEqual([]);
  expect((await qa.approve(served[0].id)).body).toEqual((await qa.approve(real[0])).body);
});

test.each([
  ['00:00:00Z', /T00:00:00\.000Z$/],
  ['00:00:00+05:30', /T18:30:00\.000Z$/],
  ['10:07:00Z', /:00\.000Z$/],
  ['10:07:31Z', /\.000Z$/],
])('among recordings sent at %s, the time of a gold clip is as round', async (time, round) => {
  const qa = await app.addUser('qa');
  await goldClips(2);
  for (const day of [1, 9])
    await app.admin.ok.assign(await app.clips(1, { submitted_at: `2026-06-0${day}T${time}` }), qa);
  await setPolicy({ gold_percent: 50 });
  const clips = await stream(qa);
  expect(clips).toHaveLength(4);
  for (const { submitted_at } of clips) expect(submitted_at).toMatch(round);
});

test('gold is of the category that it is dealt into, and of another only when that runs out', async () => {
  const qa = await app.addUser('qa');
  await goldClips(6, { category: 'clap' });
  await goldClips(3, { category: 'siren' });
  await setPolicy({ gold_percent: 50 });
  const served = async () => (await stream(qa)).map(({ category }) => category.name).sort();

  await app.admin.ok.assign(await app.clips(2, { category: 'siren' }), qa);
  expect(await served()).toEqual(Array(4).fill('Siren'));
  await app.admin.ok.assign(await app.clips(2, { category: 'siren' }), qa);
  expect(await served()).toEqual(['Clap', ...Array(7).fill('Siren')]);
});

test('gold is about the set share, is scored, and counts toward no total', async () => {
  const qa = await app.addUser('qa');
  const gold = await goldClips(45);
  await setPolicy({ gold_percent: 25 });
  await app.admin.ok.assign(await app.clips(60), qa);
  const served = (await qa.ok.get('/submission/all?q=known&limit=100')).data;
  // 20 are expected; by chance alone this range is missed less than once in 100,000 runs.
  expect(served.length).toBeGreaterThan(3);
  expect(served.length).toBeLessThan(39);

  const before = await totals();
  await qa.ok.reject(served[0].id);
  for (const { id } of served.slice(1, 4)) await qa.ok.approve(id);
  expect(await totals()).toEqual(before);
  expect((await scoreOf(qa)).gold).toMatchObject({ count: 3, total: 4, rate: 75 });
  const listed = (await app.admin.ok.get('/admin/gold?limit=100')).data;
  expect([
    listed.length,
    listed.filter((row) => row.answers).length,
    listed.filter((row) => row.correct).length,
  ]).toEqual([45, 4, 3]);

  for (const id of gold) await app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Not so sure' });
  expect((await consistency()).data).toEqual([]);
  expect((await qa.ok.get('/submission/all?status=under_review')).total_count).toBe(60);
});

test('a second review is blind; an admin settles a disagreement, and earnings follow', async () => {
  await setRate(app.admin, 1);
  await setPolicy({ second_review_percent: 100 });
  const first = await app.addUser('qa');
  const ids = [];
  for (const day of [1, 2, 3, 4, 5])
    ids.push(...(await app.clips(1, { contributor: 'a@example.com', submitted_at: `2026-01-0${day}` })));
  await app.admin.ok.assign(ids, first);
  const reviews = [];
  for (const [n, id] of ids.entries())
    reviews.push(await first.ok[n === 3 ? 'reject' : 'approve'](id, { notes: 'first opinion' }));
  expect(await stream(first)).toEqual([]);

  const second = await app.addUser('qa');
  await maintainQueue(app.ctx);
  await first.ok.post(`/review/${reviews[4].id}/undo`);
  const clips = await stream(second);
  expect(clips).toHaveLength(4);
  for (const secret of ['first opinion', first.email, ...ids])
    expect(JSON.stringify(clips)).not.toContain(secret);

  const before = await totals();
  const answers = [];
  for (const [n, { id }] of clips.entries()) answers.push(await second.ok[n ? 'reject' : 'approve'](id));
  expect(await totals()).toEqual(before);
  // Four pairs, two of them split, with four approvals among the eight decisions: 1 - 7 * 4 / 32.
  expect(await consistency()).toMatchObject({ double_reviewed: 4, alpha: 0.125 });
  expect((await scoreOf(second)).agreement).toMatchObject({ count: 2, total: 4 });

  const [upheld, overturned] = (await app.admin.ok.get('/admin/disagreements')).data;
  expect([upheld.submission_id, overturned.submission_id]).toEqual([ids[1], ids[2]]);
  const settle = ({ id }, verdict) => app.admin.post(`/admin/disagreements/${id}/settle`, verdict);
  expect((await settle(upheld, { decision: 'approve' })).body.settlement.decision).toBe('approve');
  expect((await settle(overturned, { decision: 'reject', reason: 'Spam' })).status).toBe(200);
  expect((await settle(overturned, { decision: 'approve' })).status).toBe(409);
  expect(await app.admin.ok.get(`/submission/${ids[2]}`)).toMatchObject({
    status: 'rejected',
    review: { reviewer_id: app.admin.id },
  });
  expect((await totals())[1].data[0].balance).toBe(2);
  expect([
    (await app.admin.ok.get('/admin/disagreements')).total_count,
    (await consistency()).double_reviewed,
  ]).toEqual([0, 4]);
  expect((await first.post(`/review/${reviews[1].id}/undo`)).status).toBe(409);
  expect((await second.post(`/review/${answers[1].id}/undo`)).status).toBe(409);
});
