import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { synthesize } from '../../server/demo/sounds.ts';
import { tone } from '../support/app.ts';
import { sha256 } from '../support/files.ts';
import { earn, expectBooksToBalance, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const app = useApp({ emptied: true });
const stored = (bytes) => app.ctx.storage.has(sha256(bytes));
const withdraw = (id) => app.admin.ok.post(`/submission/${id}/withdraw`);
const summary = () => app.admin.ok.get('/dashboard/admin/summary');

test('the list searches and sorts, and leaves out staff who never contributed', async () => {
  await setRate(app.admin, 1);
  await earn(app, 'b@example.com', 2);
  await earn(app, 'Zed');
  await app.admin.ok.reject((await app.clips(3, { contributor: 'a@example.com' }))[0]);
  const names = async (query) =>
    (await app.admin.ok.get(`/admin/contributors?${query}`)).data.map(({ name }) => name[0]).join('');
  expect([
    await names(''),
    await names('sort=balance&sort_order=desc'),
    await names('sort=submitted'),
    await names('q=ZE'),
  ]).toEqual(['abZ', 'bZa', 'Zba', 'Z']);
  expect((await names('sort=approval_rate'))[0]).toBe('a');
});

test('a hold takes their work out of assignment, and all of it can be rejected with one reason', async () => {
  const qa = await app.addUser('qa');
  const { id } = await earn(app, 'spam@example.com');
  const ids = await app.clips(3, { contributor: 'spam@example.com' });
  const [innocent] = await app.clips(1);
  await app.admin.ok.assign([ids[0]], qa);
  await app.admin.ok.put(`/admin/contributors/${id}`, {
    on_hold: true,
    staff_notes: 'Same file, many times',
  });
  await app.admin.ok.put('/admin/policy', { self_feed: true });

  expect((await app.admin.ok.assign(ids, qa)).failed_assignments.map(({ reason }) => reason)).toEqual(
    Array(3).fill('Its contributor is on hold.'),
  );
  expect((await qa.ok.post('/review/next')).data.map((clip) => clip.id)).toEqual([innocent]);
  expect((await app.admin.ok.get(`/submission/all?contributor_id=${id}&status=pending`)).total_count).toBe(3);
  expect(await app.admin.ok.post(`/admin/contributors/${id}/reject_all`, { reason: 'Spam' })).toEqual({
    rejected: 3,
  });
  expect(await app.admin.ok.get(`/admin/contributors/${id}`)).toMatchObject({
    approved: 1,
    rejected: 3,
    unreviewed: 0,
    on_hold: true,
  });
});

test('a withdrawal removes the files, unless another holds the same bytes, and they do not come back', async () => {
  const [audio, image] = [tone(), Buffer.from('89504e470d0a1a0a00', 'hex')];
  const first = await app.admin.ok.upload({ audio, images: [image], external_id: 'one' });
  const second = await app.admin.ok.upload({ audio, source_path: 'a/two.wav' });
  const [kept] = await app.clips(1);
  const [url] = Object.values(await app.admin.ok.get(`/submission/${first.id}/assets`));
  await app.admin.ok.approve(first.id);

  await withdraw(first.id);
  expect([await stored(audio), await stored(image), (await fetch(url)).status]).toEqual([true, false, 404]);
  expect((await app.admin.ok.get(`/submission/${second.id}`)).analysis).toMatchObject({
    flags: [],
    duplicates: [],
  });
  await withdraw(second.id);
  await withdraw(second.id);
  expect(await summary()).toMatchObject({ items_in_queue: 1, total_approved: 1 });
  expect((await app.admin.approve(second.id)).status).toBe(409);
  expect((await app.admin.post(`/submission/${first.id}/reopen`, { reason: 'x' })).status).toBe(409);

  for (const [again, id] of [
    [{ external_id: 'one' }, first.id],
    [{ source_path: 'a/two.wav' }, second.id],
  ])
    expect(await app.admin.upload({ audio, ...again })).toMatchObject({
      status: 200,
      body: { id, withdrawn_at: expect.any(String) },
    });
  expect(await stored(audio)).toBe(false);
  const archive = await unzip(
    await app.admin.ok.post('/submission/export', { submission_ids: [first.id, kept] }),
  );
  expect(Object.keys(archive)).toEqual([`${kept}/recording.wav`, `${kept}/metadata.json`]);
});

test('bytes that are withdrawn while they are uploaded anew are still there for the new submission', async () => {
  const audio = tone();
  const old = await app.admin.ok.upload({ audio });
  const { storage } = app.ctx;
  const { put } = storage;
  storage.put = async (...file) => {
    await put(...file);
    storage.put = put;
    await withdraw(old.id);
  };
  await app.admin.ok.upload({ audio });
  expect(await stored(audio)).toBe(true);
});

test("a withdrawal leaves no trace of the recording's device", async () => {
  await withdraw((await app.admin.ok.upload({ device_info: "Ana's phone" })).id);
  const { rows } = await app.ctx.db.execute(
    sql`select distinct device from submission_tallies where device is not null`,
  );
  expect(rows).toEqual([{ device: 'Unknown' }]);
});

test('an erasure leaves nothing personal in any table, and the books still balance', async () => {
  await setRate(app.admin, 1);
  const personal = {
    contributor: 'secret@example.com',
    name: 'secret.wav',
    device_info: 'secret phone',
    submission_metadata: { home: 'secret' },
  };
  const audio = synthesize('doorbell', 1);
  const first = await app.admin.ok.upload({ ...personal, audio, external_id: 'secret-1' });
  const path = `/admin/contributors/${first.contributor.id}`;
  await app.admin.ok.put(path, { payout_address: 'secret.pay@example.com', staff_notes: 'secret' });
  await app.admin.ok.approve(first.id, { notes: 'says secret' });
  await app.admin.ok.post(`/submission/${first.id}/reopen`, { reason: 'secret' });
  await app.admin.ok.approve(first.id);
  await app.admin.ok.post('/admin/payout/run');
  const file = await app.admin.ok.post('/admin/payout/files');
  await earn(app, 'secret@example.com');
  await app.admin.ok.post('/admin/payout/run');
  await app.clips(1, personal);
  expect(
    (await app.ctx.db.execute(sql`select from fingerprints where submission_id = ${first.id}`)).rows,
  ).toHaveLength(1);

  expect(await app.admin.ok.post(`${path}/erase`)).toMatchObject({
    name: 'Erased contributor',
    email: null,
    approved: 2,
    total_made: 2,
  });
  for (const { tablename } of (
    await app.ctx.db.execute(
      sql`select tablename from pg_tables where schemaname = 'public' and tablename <> 'settings'`,
    )
  ).rows) {
    const { rows } = await app.ctx.db.execute(sql`select t::text from ${sql.identifier(tablename)} t`);
    expect(JSON.stringify(rows), tablename).not.toContain('secret');
    if (['files', 'fingerprints'].includes(tablename)) expect(rows).toEqual([]);
  }
  expect(await stored(audio)).toBe(false);
  expect((await app.admin.get(`/admin/payout/files/${file.id}/download`)).status).toBe(409);
  const [failed] = (await app.admin.ok.get('/admin/payout/all?status=FAILED')).items;
  expect([failed.erased, (await app.admin.post(`/admin/payout/${failed.id}/retry`)).status]).toEqual([
    true,
    409,
  ]);
  expect(await summary()).toMatchObject({ items_in_queue: 0, total_approved: 2 });
  await expectBooksToBalance(app.admin);

  await app.admin.ok.upload({ ...personal, audio, external_id: 'secret-1' });
  expect((await app.admin.ok.get('/admin/contributors')).total_count).toBe(1);
  expect((await app.admin.post(`/admin/contributors/${app.admin.id}/erase`)).status).toBe(409);
});

test('an erasure that meets approvals and a payout run fails none of them', async () => {
  await setRate(app.admin, 1);
  const other = app.admin.at(app.urls[1]);
  for (let round = 0; round < 5; round++) {
    const { id } = await earn(app, `person${round}@example.com`);
    const ids = await app.clips(6, { contributor: `person${round}@example.com` });
    const answers = await Promise.all([
      ...ids.map((clip) => other.approve(clip)),
      app.admin.post(`/admin/contributors/${id}/erase`),
      other.post('/admin/payout/run'),
    ]);
    for (const { status } of answers) expect([200, 409]).toContain(status);
  }
  await expectBooksToBalance(app.admin);
});
