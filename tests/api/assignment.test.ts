import { expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const autoAssign = (admin, submission_ids) =>
  admin.ok.post('/submission/batch-auto-assign', { submission_ids });
const holderOf = async (id) => (await app.admin.ok.get(`/submission/${id}`)).assigned_reviewer?.id;
const loads = async () =>
  Object.fromEntries(
    (await app.admin.ok.get('/admin/users/qa-reviewers')).data.map((row) => [row.id, row.open_count]),
  );

test('assign, re-assign and unassign; what cannot move is named, and the rest goes through', async () => {
  const [a, b] = [await app.addUser('qa'), await app.addUser('qa')];
  const [plain, decided] = await app.clips(2);
  const [own] = await app.clips(1, { contributor: a.email });
  const unknown = crypto.randomUUID();
  await app.admin.ok.approve(decided);

  expect(await app.admin.ok.assign([plain, plain, decided, own, unknown], a)).toEqual({
    message: 'Successfully assigned 1 submissions.',
    successful_ids: [plain],
    failed_assignments: [
      { submission_id: decided, reason: 'It has already been decided.' },
      { submission_id: own, reason: 'Nobody can review their own recording.' },
      { submission_id: unknown, reason: 'Submission not found.' },
    ],
  });
  await app.admin.ok.assign([plain], b);
  expect((await a.approve(plain)).status).toBe(403);
  expect((await b.ok.get('/submission/all?status=under_review&assigned_to_me=true')).total_count).toBe(1);

  await app.admin.ok.put(`/admin/users/${b.id}/availability`, { is_available: false });
  expect((await app.admin.ok.assign([own], b)).failed_assignments[0].reason).toBe(
    'The reviewer is not available.',
  );
  expect(await holderOf(plain)).toBe(b.id);

  expect((await app.admin.ok.assign([plain, decided], null)).successful_ids).toEqual([plain]);
  expect(await app.admin.ok.get(`/submission/${plain}`)).toMatchObject({
    status: 'pending',
    assigned_reviewer: null,
  });
});

test('auto-assign levels the open load, oldest first', async () => {
  const ids = [];
  for (const day of [9, 8, 7, 6, 5, 4, 3, 2])
    ids.push(...(await app.clips(1, { submitted_at: `2026-01-0${day}` })));
  expect((await autoAssign(app.admin, ids)).failed_assignments[0].reason).toBe('No reviewer is available.');

  const [busy, idle, away] = [await app.addUser('qa'), await app.addUser('qa'), await app.addUser('qa')];
  await app.admin.ok.put(`/admin/users/${away.id}/availability`, { is_available: false });
  await app.admin.ok.assign(await app.clips(4), busy);
  await autoAssign(app.admin, ids);
  expect(await loads()).toEqual({ [busy.id]: 6, [idle.id]: 6, [away.id]: 0 });
  for (const oldest of ids.slice(4)) expect(await holderOf(oldest)).toBe(idle.id);
});

test('two admins auto-assigning the same 50 clips leave one owner each', async () => {
  const second = (await app.addUser('admin')).at(app.urls[1]);
  for (let n = 0; n < 3; n++) await app.addUser('qa');
  const ids = await app.clips(50);
  const results = await Promise.all([autoAssign(app.admin, ids), autoAssign(second, ids.toReversed())]);
  expect(results.flatMap((result) => result.successful_ids).sort()).toEqual(ids.toSorted());
  expect(Object.values(await loads()).sort()).toEqual([16, 17, 17]);
  for (const id of ids)
    expect((await app.admin.ok.get(`/submission/${id}`)).history.map(({ type }) => type)).toEqual([
      'submitted',
      'assigned',
    ]);
});

test('work never stays with someone who is deactivated while it is assigned', async () => {
  const ids = await app.clips(5);
  for (let round = 0; round < 8; round++) {
    const qa = await app.addUser('qa');
    await Promise.all([
      app.admin.ok.assign(ids, qa),
      app.admin.at(app.urls[1]).ok.delete(`/admin/users/${qa.id}`),
    ]);
    expect((await app.admin.ok.get('/submission/all?status=pending')).total_count).toBe(5);
  }
});
