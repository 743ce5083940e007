import { expect, test } from 'vitest';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const overview = () => app.admin.ok.get('/analytics/admin/overview');

async function approveOn(day, count, category, reviewer = app.admin, extra = {}) {
  app.setTime(`${day}T12:00Z`);
  const ids = await app.clips(count, { category });
  if (reviewer !== app.admin) await app.admin.ok.assign(ids, reviewer);
  for (const id of ids) await reviewer.ok.approve(id, extra);
}

test('an empty install reports zeros and nulls', async () => {
  expect(await app.admin.ok.get('/dashboard/admin/summary')).toEqual({
    ...{ items_in_queue: 0, items_reviewed_today: 0, total_approved: 0, total_rejected: 0 },
    avg_review_ms: null,
  });
  expect((await overview()).completion).toEqual({ state: 'no_targets', date: null, stalled: [], short: [] });
  expect((await app.admin.ok.get('/analytics/reviewer/me')).my_approval_rate).toBeNull();
  expect((await app.admin.ok.get('/analytics/admin/confidence')).ranking_accuracy).toBeNull();
  for (const report of ['queue_health', 'device_distribution', 'decision_consistency', 'team_stats'])
    expect((await app.admin.ok.get(`/analytics/admin/${report}`)).data).toEqual([]);
});

test('completion is the day of the slowest category, at its pace over up to 14 days', async () => {
  const fast = await app.admin.ok.post('/category', { name: 'Fast', target: 8 });
  const slow = await app.admin.ok.post('/category', { name: 'Slow', target: 6 });
  await approveOn('2026-03-01', 4, 'fast');
  expect((await overview()).completion).toMatchObject({ state: 'no_pace', stalled: [{ name: 'Slow' }] });

  // Four days old: Slow needs 4 more at 2 in 4 days.
  await approveOn('2026-03-04', 2, 'slow');
  expect((await overview()).completion).toMatchObject({ state: 'estimated', date: '2026-03-12' });

  // From 15 March the approvals of 1 March are out of the window.
  app.setTime('2026-03-14T12:00Z');
  expect((await overview()).completion.date).toBe('2026-04-11');
  app.setTime('2026-03-15T12:00Z');
  expect((await overview()).completion).toMatchObject({ state: 'no_pace', stalled: [{ name: 'Fast' }] });

  // Surplus in one category does not finish another.
  await app.admin.ok.put(`/category/${fast.id}`, { target: 1 });
  await app.admin.ok.put(`/category/${slow.id}`, { target: 3 });
  expect((await overview()).completion.short).toEqual([{ id: slow.id, name: 'Slow', remaining: 1 }]);
  await approveOn('2026-03-15', 1, 'slow');
  expect((await overview()).completion.state).toBe('complete');
});

test("a parent's target covers its children", async () => {
  const parent = await app.admin.ok.post('/category', { name: 'Birds', target: 10 });
  await app.admin.ok.post('/category', { name: 'Owls', target: 4, parent_id: parent.id });
  await approveOn('2026-03-01', 3, 'owls');
  expect(await overview()).toMatchObject({
    required_total_submissions: 10,
    completion: {
      short: [
        { name: 'Birds', remaining: 7 },
        { name: 'Owls', remaining: 1 },
      ],
    },
  });
});

test('performance targets show the actual value for the chosen dates', async () => {
  const path = '/admin/performance_targets';
  app.setTime('2026-03-01T09:00Z');
  const [qa] = [await app.addUser('qa'), await app.addUser('qa')];
  await approveOn('2026-03-01', 4, 'clap', qa, { review_ms: 9000 });
  await approveOn('2026-03-04', 2, 'clap', qa, { review_ms: 3000 });
  await approveOn('2026-03-04', 2, 'clap', qa);
  const add = (target_type, subject, metric, target_value) =>
    app.admin.post(path, { target_type, subject, metric, target_value });
  const { body: first } = await add('user', qa.id, 'items_per_day', 3);
  await add('role', 'qa', 'items_per_day', 4);
  await add('user', qa.id, 'avg_review_seconds', 5);

  async function actual(filter) {
    const { body, headers } = await app.admin.get(
      `${path}?sort=["target_value","ASC"]&range=[0,9]&filter=${JSON.stringify(filter)}`,
    );
    expect(headers.get('x-total-count')).toBe(String(body.length));
    return body.map((target) => [target.actual_value, target.met]);
  }
  expect(await actual({})).toEqual([
    [2, false],
    [1, false],
    [7, false],
  ]);
  expect(await actual({ date_filter: 'today' })).toEqual([
    [4, true],
    [2, false],
    [3, true],
  ]);
  expect(await actual({ date_filter: 'yesterday' })).toEqual([
    [0, false],
    [0, false],
    [null, null],
  ]);
  const own = (await qa.ok.get('/analytics/reviewer/me/details?days=1')).targets;
  expect(own.find((target) => target.target_type === 'role')).toMatchObject({
    name: 'qa',
    actual_value: 4,
    met: true,
  });

  expect((await add('user', qa.id, 'items_per_day', 9)).status).toBe(409);
  expect((await add('category', qa.id, 'items_per_day', 9)).status).toBe(422);
  expect((await add('role', 'qa', 'approval_rate', 101)).status).toBe(422);
  expect((await app.admin.ok.put(`${path}/${first.id}`, { target_value: 2 })).met).toBe(true);
  await app.admin.ok.delete(`${path}/${first.id}`);
  expect(await actual({})).toHaveLength(2);
});

test('items per day start with the first decision of a person or a category', async () => {
  const path = '/admin/performance_targets';
  const [veteran, newcomer] = [await app.addUser('qa'), await app.addUser('qa')];
  const owls = await app.admin.ok.post('/category', { name: 'Owls' });
  await approveOn('2026-03-01', 4, 'clap', veteran);
  await approveOn('2026-03-09', 7, 'owls', newcomer);
  await approveOn('2026-03-10', 3, 'owls', newcomer);
  for (const [target_type, subject, target_value] of [
    ['role', 'qa', 1],
    ['category', owls.id, 4],
    ['user', newcomer.id, 5],
  ])
    await app.admin.ok.post(path, { target_type, subject, metric: 'items_per_day', target_value });
  const actual = async (filter) =>
    (await app.admin.ok.get(`${path}?sort=["target_value","ASC"]&filter=${JSON.stringify(filter)}`)).map(
      ({ actual_value }) => actual_value,
    );

  expect(await actual({})).toEqual([14 / 12, 5, 5]);
  expect(await actual({ date_filter: 'last_30_days' })).toEqual([14 / 12, 5, 5]);
  expect(await actual({ end_date: '2026-03-02' })).toEqual([2, null, null]);
  expect((await newcomer.ok.get('/analytics/reviewer/me/details')).targets).toMatchObject(
    Array(2).fill({ actual_value: 5, met: true }),
  );
});

test('approvals past a target, or in a category with none, do not count toward targets', async () => {
  const birds = await app.admin.ok.post('/category', { name: 'Birds', target: 5 });
  await app.admin.ok.post('/category', { name: 'Owls', target: 3, parent_id: birds.id });
  await app.admin.ok.post('/category', { name: 'Rain', target: 1 });
  for (const [category, count] of Object.entries({ birds: 4, owls: 1, rain: 2, clap: 1 }))
    await approveOn('2026-03-01', count, category);
  // Two of the five places in Birds are kept for Owls.
  expect(await overview()).toMatchObject({ required_total_submissions: 6, approved_toward_targets: 4 });
});
