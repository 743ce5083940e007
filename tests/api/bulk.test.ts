import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { advisoryLock } from '../../server/db/locks.ts';
import { compactRollupsInBatches } from '../../server/db/rollups/index.ts';
import { maintainQueue } from '../../server/modules/queue/index.ts';
import { onPostgres } from '../support/backends.ts';
import { useApp } from '../support/useApp.ts';

// How long others wait is measured by `npm run bench:scale`. These tests show that they do not wait for the end.
const app = useApp();
const COUNT = 400;
let qa;
beforeAll(async () => void (qa = await app.addUser('qa')));

/** A new contributor with many pending recordings, oldest first, as copies of one upload. */
async function manyRecordings() {
  const { id, contributor } = await app.admin.ok.upload({ contributor: crypto.randomUUID() });
  const { rows } = await app.ctx.db.execute(sql`
    with copies as (
      insert into submissions (status, category_id, contributor_id, submitted_at, device, flags)
      select status, category_id, contributor_id, submitted_at + n * interval '1 second', device, flags
      from submissions, generate_series(1, ${COUNT - 1}::int) n where id = ${id} returning id, submitted_at),
    details as (
      insert into submission_details (submission_id, original_name, free, duration_s, sample_rate, channels, peaks)
      select copies.id, original_name, free, duration_s, sample_rate, channels, peaks
      from submission_details, copies where submission_id = ${id})
    select id from copies order by submitted_at`);
  const count = async (status) =>
    (await app.admin.ok.get(`/submission/all?contributor_id=${contributor.id}&status=${status}&limit=1`))
      .total_count;
  return {
    ids: [id, ...rows.map((row) => row.id)],
    path: `/admin/contributors/${contributor.id}`,
    contributor,
    count,
  };
}

const reason = 'Spam';
test.each([
  ['assigning', 'under_review', ({ ids }) => app.admin.ok.assign(ids, qa)],
  ['rejecting', 'rejected', ({ path }) => app.admin.ok.post(`${path}/reject_all`, { reason })],
  ['erasing', 'withdrawn', ({ path }) => app.admin.ok.post(`${path}/erase`)],
  [
    'approving',
    'approved',
    ({ ids }) => app.admin.ok.post('/submission/bulk', { action: 'approve', submission_ids: ids }),
  ],
  ['a hold', 'pending', ({ path }) => app.admin.ok.put(path, { on_hold: true })],
])('other requests are answered in the middle of %s', async (_name, status, act) => {
  const work = await manyRecordings();
  if (status === 'pending') await app.admin.ok.assign(work.ids, qa);
  let done = false;
  const acting = act(work).finally(() => (done = true));
  const seen = [];
  while (!done) seen.push(await work.count(status));
  await acting;
  expect(seen.filter((count) => count > 0 && count < COUNT)).not.toEqual([]);
  expect(await work.count(status)).toBe(COUNT);
});

test('a bulk action touches neither a recording that arrives meanwhile, nor one that stops matching', async () => {
  const { ids, contributor, count } = await manyRecordings();
  const body = { action: 'reject', reason, expected_count: COUNT };
  const acting = app.admin.ok.post(`/submission/bulk?contributor_id=${contributor.id}`, body);
  await expect.poll(() => count('rejected'), { interval: 1 }).toBeGreaterThan(0);
  const [edit] = await Promise.all([
    app.admin.ok.patch(`/submission/${ids.at(-1)}`, { contributor: null }),
    app.admin.ok.upload({
      contributor: contributor.name,
      submitted_at: new Date(Date.now() + 3_600_000).toISOString(),
    }),
  ]);
  // The edit usually comes before the last batch, but either order must add up.
  const missed = edit.status === 'pending' ? [{ reason: 'It no longer matches the filter.', count: 1 }] : [];
  expect(await acting).toMatchObject({ matched: COUNT, done: COUNT - missed.length, failed: missed });
  expect([await count('rejected'), await count('pending')]).toEqual([COUNT - 1, 1]);
});

test('a bulk action in batches still answers in the order asked, and shares out oldest first', async () => {
  const other = await app.addUser('qa');
  const { ids } = await manyRecordings();
  const missing = crypto.randomUUID();
  const asked = ids.slice(0, 60).reverse();
  const loads = async () =>
    (await app.admin.ok.get('/admin/users/qa-reviewers')).data.map((row) => row.open_count);
  await app.admin.ok.delete(`/admin/users/${qa.id}`);
  await app.admin.ok.post(`/admin/users/${qa.id}/restore`);
  await app.admin.ok.assign(ids.slice(60, 90), other);

  expect(
    await app.admin.ok.post('/submission/batch-auto-assign', {
      submission_ids: [missing, ...asked, asked[0]],
    }),
  ).toMatchObject({ successful_ids: asked, failed_assignments: [{ submission_id: missing }] });
  expect(await loads()).toEqual([45, 45]);
  const oldest = (
    await app.admin.ok.get(`/submission/all?reviewer_id=${qa.id}&status=under_review&sort_order=asc&limit=30`)
  ).data;
  expect(oldest.map(({ id }) => id)).toEqual(ids.slice(0, 30));
});

test('work that a restart left with a deactivated reviewer returns to the pool', async () => {
  const leaver = await app.addUser('qa');
  const [id] = await app.clips(1);
  await app.admin.ok.assign([id], leaver);
  await app.ctx.db.execute(sql`update users set deleted_at = now() where id = ${leaver.id}`);
  await maintainQueue(app.ctx);
  expect((await app.admin.ok.get(`/submission/${id}`)).status).toBe('pending');
});

test('compacting rollups in batches keeps a sum whose count is 0 between two batches', async () => {
  const { db } = app.ctx;
  await compactRollupsInBatches(db);
  // However these rows are split, an even number of them counts nothing and yet sums to something.
  await db.execute(sql`insert into review_tallies (cut, n, timed, total_ms)
    select 'test', 2 * (n % 2) - 1, 0, 7 from generate_series(1, 1201) n`);
  await compactRollupsInBatches(db);
  const { rows } = await db.execute(
    sql`delete from review_tallies where cut = 'test' returning n::int, total_ms::int`,
  );
  expect(rows).toEqual([{ n: 1, total_ms: 7 * 1201 }]);
});

test.runIf(onPostgres)('requests that wait for a lock do not use up the connections', async () => {
  const unfinished = async () => (await app.ctx.db.execute(sql`select from unfinished_uploads`)).rows.length;
  let waiting;
  await app.ctx.db.transaction(async (tx) => {
    await advisoryLock(tx, 'assignment');
    await advisoryLock(tx, 'uploads');
    const twelve = (call) => Array.from({ length: 12 }, call);
    waiting = [
      ...twelve(() => app.admin.assign([crypto.randomUUID()], qa)),
      ...twelve(() => app.admin.upload()),
    ];
    await expect.poll(unfinished, { timeout: 60_000 }).toBe(12);
    expect((await qa.get('/submission/all')).status).toBe(200);
  });
  expect((await Promise.all(waiting)).filter(({ status }) => status >= 300)).toEqual([]);
});
