import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { earn, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const log = async (query) => (await app.admin.ok.get(`/admin/events?sort_order=asc&${query}`)).data;
const factsOf = async (type) => (await log(`type=${type}`)).map(({ facts }) => facts);
const typesIn = async (query) => (await log(query)).map(({ type }) => type).join(' ');

async function failedPayout(email, error_message) {
  await setRate(app.admin, 2);
  const { id, ids } = await earn(app, email);
  const { preview_id } = await app.admin.ok.get('/admin/payout/preview');
  await app.admin.ok.post('/admin/payout/run', { preview_id });
  const file = await app.admin.ok.post('/admin/payout/files');
  const marked = await app.admin.ok.post('/admin/payout/mark', {
    file_id: file.id,
    status: 'FAILED',
    error_message,
  });
  return { id, ids, payout: marked.successful_ids[0] };
}

test('the log filters by contributor and by payout', async () => {
  const [ana, bo] = [await failedPayout('ana@example.com'), await failedPayout('bo@example.com')];
  const paying = 'payout_requested payout_sent payout_failed';
  expect(await typesIn(`payout_id=${ana.payout}`)).toBe(paying);
  expect(await typesIn(`contributor_id=${ana.id}`)).toBe(`user_added submitted approved ${paying}`);
  await app.admin.ok.patch(`/submission/${ana.ids[0]}`, { contributor: bo.id });
  for (const { id } of [ana, bo])
    expect(await log(`contributor_id=${id}&type=edited`)).toMatchObject([
      { facts: { from_contributor: { id: ana.id }, contributor: { id: bo.id }, reversed: 2, credited: 2 } },
    ]);
  expect(await log(`contributor_id=${ana.id}&type=approved`)).toMatchObject([
    { facts: { contributor: { id: ana.id }, credited: 2 } },
  ]);
});

test("a rejection's notes and a payout's cause outlive a retry, but not an erasure, and are never stored in an event", async () => {
  const { id, payout } = await failedPayout('secret@example.com', 'No account for secret@example.com');
  await app.admin.ok.post(`/admin/payout/${payout}/retry`);
  const [clip] = await app.clips(1, { contributor: 'secret@example.com', name: 'secret.wav' });
  await app.admin.ok.reject(clip, { notes: 'They say a secret.' });
  await app.admin.ok.put(`/admin/contributors/${id}`, { staff_notes: 'A secret' });

  const contributor = { id, name: 'secret@example.com' };
  expect(await factsOf('payout_failed')).toEqual([
    {
      contributor,
      payout: { id: payout, amount: 2 },
      channel: 'file',
      cause: 'No account for secret@example.com',
    },
  ]);
  expect(await factsOf('rejected')).toMatchObject([
    { contributor, reason: 'Spam', notes: 'They say a secret.', original_name: 'secret.wav' },
  ]);
  expect(await factsOf('contributor_changed')).toEqual([{ contributor, fields: ['staff_notes'] }]);
  expect(JSON.stringify((await app.ctx.db.execute(sql`select * from events`)).rows)).not.toContain('secret');

  await app.admin.ok.post(`/admin/contributors/${id}/erase`);
  expect(JSON.stringify(await log(''))).not.toContain('secret');
});

test('a change to a category tells what changed, and its name outlives it', async () => {
  const { id } = await app.admin.ok.post('/category', { name: 'Kettle', rate: 0.25, target: 5 });
  await app.admin.ok.put(`/category/${id}`, { name: 'Kettles', rate: 0.4, target: 5 });
  await app.admin.ok.delete(`/category/${id}`);
  expect(await factsOf('category_changed')).toEqual([
    {
      category: { id, name: 'Kettles' },
      fields: ['name', 'rate'],
      from_name: 'Kettle',
      name: 'Kettles',
      from_rate: 0.25,
      rate: 0.4,
    },
  ]);
});

test('events that name neither their review nor their cause, as earlier versions stored them, have their facts too', async () => {
  const { payout } = await failedPayout('ana@example.com', 'No such account');
  await app.admin.ok.reject((await app.clips(1))[0], { notes: 'An advert' });
  await app.ctx.db.execute(sql`insert into events (at, type, actor_id, submission_id, user_id, data)
    select at, type, actor_id, submission_id, user_id, case when type = 'payout_failed' then data - 'cause_id' end
    from events where type in ('rejected', 'payout_failed')`);
  expect((await factsOf('rejected')).at(-1)).toMatchObject({
    reason: 'Spam',
    notes: 'An advert',
    method: 'single',
  });
  expect((await factsOf('payout_failed')).at(-1)).toMatchObject({
    payout: { id: payout },
    cause: 'No such account',
  });
});
