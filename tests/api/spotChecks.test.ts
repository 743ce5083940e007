import { sql } from 'drizzle-orm';
import { beforeEach, expect, test } from 'vitest';
import { planSpotCheck } from '#contract/spotCheckPlan';
import { maintainQueue } from '../../server/modules/queue/index.ts';
import { expectBooksToBalance, setRate } from '../support/money.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const app = useApp({ emptied: true });
const HELD = 'It is held for a spot check.';
/** For a lot of 30 this samples 14, and allows 3 of them to be bad. */
const promise = { max_bad_percent: 40, confidence_percent: 95 };
const heard = { listened_ms: 600 };
let admin, qa;
beforeEach(async () => {
  admin = app.admin;
  qa = await app.addUser('qa');
  await setRate(admin, 0.5);
});

/** Pending recordings of one contributor, as copies of one upload. */
async function recordings(count, fields = {}) {
  const { id } = await admin.ok.upload({ contributor: 'maker@example.com', ...fields });
  const { rows } = await app.ctx.db.execute(sql`
    with copies as (
      insert into submissions (status, category_id, contributor_id, submitted_at, device, flags, ai_confidence, duration_s, sample_rate, loudness_lufs)
      select status, category_id, contributor_id, submitted_at - n * interval '1 second', device, flags, ai_confidence, duration_s, sample_rate, loudness_lufs
      from submissions, generate_series(1, ${count - 1}::int) n where id = ${id} returning id),
    details as (
      insert into submission_details (submission_id, original_name, free, duration_s, sample_rate, channels, peaks, loudness_lufs)
      select copies.id, original_name, free, duration_s, sample_rate, channels, peaks, loudness_lufs
      from submission_details, copies where submission_id = ${id}),
    stored as (
      insert into files select copies.id, kind, position, sha256, ext, mime, size from files, copies where submission_id = ${id})
    select id from copies`);
  return [id, ...rows.map((row) => row.id)];
}

async function start(ids, query = '') {
  const check = await admin.ok.post(`/admin/spot_checks?${query}`, promise);
  const path = `/admin/spot_checks/${check.id}`;
  return {
    ...check,
    path,
    sample: check.sample_ids,
    rest: ids.filter((id) => !check.sample_ids.includes(id)),
    read: () => admin.ok.get(path),
  };
}
const startNew = async (count = 30) => start(await recordings(count));

async function hear(ids, verdict = 'approve') {
  await admin.ok.assign(ids, qa);
  const reviews = [];
  for (const id of ids) reviews.push(await qa.ok[verdict](id, heard));
  return reviews;
}
async function passed(count) {
  const lot = await startNew(count);
  await hear(lot.sample);
  return lot;
}

const count = async (query) => (await admin.ok.get(`/submission/all?limit=1&${query}`)).total_count;
const bulk = (body) => admin.ok.post('/submission/bulk', body);
const categoryId = async (slug) => (await admin.ok.get('/category')).data.find((row) => row.slug === slug).id;
const balance = async () => (await admin.ok.get('/admin/contributors?q=maker')).data[0].balance;

test('a lot that passes is approved and paid, is marked everywhere, and can be taken back whole', async () => {
  const ids = await recordings(30, { ai_confidence: 0.95 });
  const [outside] = await app.clips(1, { ai_confidence: 0.2 });
  const filter = 'min_confidence=0.9&flag=none&q=clip';
  const preview = await admin.ok.get(`/admin/spot_checks/preview?${filter}&${new URLSearchParams(promise)}`);
  const plan = planSpotCheck(30, promise);
  expect(preview).toMatchObject({ size: 30, ...plan, saved: 30 - plan.sample_size });

  const lot = await start(ids, filter);
  expect(lot).toMatchObject({ size: 30, ...plan, state: 'sampling', bound: null });
  expect(lot.filter).toEqual({ min_confidence: 0.9, flag: 'none', q: true });
  expect(lot.rest).toHaveLength(preview.saved);
  expect((await admin.post(`${lot.path}/accept`)).body.detail).toMatch(/not finished: 0 of/);

  await hear(lot.sample.slice(0, 1), 'reject');
  await hear(lot.sample.slice(1));
  const found = await lot.read();
  expect(found).toMatchObject({ state: 'passed', bad: 1, findings: [{ id: lot.sample[0], reason: 'Spam' }] });
  expect(found.bound.percent).toBeLessThanOrEqual(40);
  const rest = { count: lot.rest.length, earnings: lot.rest.length / 2 };
  expect((await admin.ok.get(`${lot.path}/rest`)).to_approve).toEqual(rest);

  expect(await admin.ok.post(`${lot.path}/accept`)).toMatchObject({
    state: 'accepted',
    approved: rest.count,
  });
  expect(await count('method=sample')).toBe(rest.count);
  expect(await balance()).toBe(14.5);
  expect((await admin.ok.get(`/submission/${outside}`)).status).toBe('pending');
  const { review, history } = await admin.ok.get(`/submission/${lot.rest[0]}`);
  expect(review.method).toBe('sample');
  expect(history.at(-1).facts).toMatchObject({ method: 'sample', credited: 0.5 });
  expect((await admin.ok.get('/review/undoable')).data).toEqual([]);

  const archive = await unzip(await admin.ok.post('/submission/export', { submission_ids: [lot.rest[0]] }));
  expect(JSON.parse(archive[`${lot.rest[0]}/metadata.json`]).review.method).toBe('sample');
  const { url } = await admin.ok.post('/admin/dataset_exports', {});
  const dataset = await unzip(Buffer.from(await (await fetch(url)).arrayBuffer()));
  expect(String(dataset['train/metadata.jsonl']).match(/"method":"sample"/g)).toHaveLength(rest.count);
  expect(String(dataset['README.md'])).toContain(`${rest.count} of them were approved by a spot check`);

  // An approval that an admin has moved since is still one that nobody heard.
  await admin.ok.patch(`/submission/${lot.rest[0]}`, { category_id: await categoryId('dog-sounds') });
  expect((await admin.ok.get(`${lot.path}/rest`)).approved.count).toBe(rest.count);
  const takenBack = await admin.ok.post(`${lot.path}/take_back`, { reason: 'A buyer complained' });
  expect(takenBack).toMatchObject({ state: 'abandoned', unfinished: false });
  expect(await count(`spot_check_id=${lot.id}&lot_part=rest&status=pending`)).toBe(rest.count);
  expect(await balance()).toBe(14.5 - rest.earnings);
  expect((await admin.post(`${lot.path}/accept`)).status).toBe(409);
  expect((await admin.ok.assign(lot.rest, qa)).successful_ids).toHaveLength(rest.count);
  await expectBooksToBalance(admin);
  expect((await app.run('verify', {})).problems).toEqual([]);
  const events = (await admin.ok.get('/admin/events?limit=1000')).data.filter(
    ({ facts }) => facts.spot_check_id,
  );
  expect(events.map(({ type }) => type.slice(11))).toEqual(['taken_back', 'accepted', 'started']);
});

test('assignment, self-feeding and bulk actions pass the rest over, and a reviewer sees ordinary work', async () => {
  const ids = await recordings(30, { ai_confidence: 0.95 });
  await admin.ok.assign(ids.slice(0, 20), qa);
  expect((await admin.ok.get('/admin/spot_checks/preview')).assigned).toBe(20);
  const lot = await start(ids);
  expect(await count('status=pending')).toBe(30);

  const submission_ids = lot.rest;
  const each = submission_ids.map((submission_id) => ({ submission_id, reason: HELD }));
  const all = [{ reason: HELD, count: submission_ids.length }];
  expect((await admin.ok.assign(submission_ids, qa)).failed_assignments).toEqual(each);
  expect(
    (await admin.ok.post('/submission/batch-auto-assign', { submission_ids })).failed_assignments,
  ).toEqual(each);
  expect(
    (await admin.ok.post('/submission/batch_reject', { submission_ids, reason: 'Spam' })).failed,
  ).toEqual(each);
  const move = { action: 'move', category_id: await categoryId('dog-sounds') };
  for (const body of [{ action: 'approve' }, { action: 'reject', reason: 'Spam' }, move])
    expect(await bulk({ ...body, submission_ids })).toMatchObject({ done: 0, failed: all });
  expect((await admin.ok.get(`/submission/${lot.rest[0]}`)).spot_check).toEqual({ id: lot.id, held: true });
  const listed = (await admin.ok.get('/submission/all?limit=100')).data;
  expect(new Set(listed.filter(({ held }) => held).map(({ id }) => id))).toEqual(new Set(lot.rest));

  const [ordinary] = await app.clips(1, { ai_confidence: 0.95 });
  await admin.ok.put('/admin/policy', { self_feed: true });
  const { data } = await qa.ok.post('/review/next', { exclude: [], limit: 20 });
  expect(data.map(({ id }) => id).sort()).toEqual([...lot.sample, ordinary].sort());
  expect((await admin.ok.post('/submission/assign_matching')).failed).toEqual(all);
  const keysOf = async (id) => Object.keys(await qa.ok.get(`/submission/${id}`));
  expect(await keysOf(lot.sample[0])).toEqual(await keysOf(ordinary));
  expect(JSON.stringify(data)).not.toContain(lot.id);
  for (const query of [`spot_check_id=${lot.id}`, 'lot_part=sample'])
    expect((await qa.get(`/submission/all?${query}`)).status).toBe(403);

  const { contributor } = await admin.ok.get(`/submission/${ids[0]}`);
  const rejection = await admin.ok.post(`/admin/contributors/${contributor.id}/reject_all`, {
    reason: 'Spam',
  });
  expect(rejection).toEqual({ rejected: lot.sample.length, failed: all });
});

test('a decision made in bulk or without listening does not count, until someone hears it', async () => {
  const lot = await startNew();
  const [unheard, ...inBulk] = lot.sample;
  await admin.ok.approve(unheard, { listened_ms: 0 });
  await bulk({ action: 'approve', submission_ids: inBulk.slice(5) });
  await bulk({ action: 'reject', reason: 'Spam', submission_ids: inBulk.slice(0, 5) });
  expect(await lot.read()).toMatchObject({
    state: 'sampling',
    judged: 0,
    outcomes: { unheard: lot.sample_size },
  });

  expect((await admin.ok.post(`${lot.path}/reopen_unheard`)).outcomes.unassigned).toBe(lot.sample_size);
  await hear(lot.sample);
  expect((await admin.ok.post(`${lot.path}/reopen_unheard`)).state).toBe('passed');
});

test('moves and withdrawals count as bad but merges do not, and undoing and reopening are followed', async () => {
  const lot = await startNew();
  expect(lot.accept_up_to).toBe(3);
  const [moved, withdrawn, spam, rejected, ...good] = lot.sample;
  await hear([spam], 'reject');
  await admin.ok.assign([moved], qa);
  await qa.ok.approve(moved, { ...heard, category_id: await categoryId('dog-sounds') });
  await hear([withdrawn, ...good]);
  await admin.ok.post(`/submission/${withdrawn}/withdraw`);
  const into = (await admin.ok.post('/category', { name: 'Bells' })).id;
  await admin.ok.post(`/category/${await categoryId('doorbell')}/merge`, { into });
  expect(await lot.read()).toMatchObject({ state: 'sampling', bad: 3, outcomes: { moved: 1, withdrawn: 1 } });

  const [slip] = await hear([rejected], 'reject');
  expect((await lot.read()).state).toBe('failed');
  await maintainQueue(app.ctx);
  await qa.ok.post(`/review/${slip.id}/undo`);
  expect((await lot.read()).state).toBe('sampling');
  expect((await admin.ok.assign(lot.rest, qa)).successful_ids).toEqual([]);
  await qa.ok.approve(rejected, heard);
  expect((await lot.read()).state).toBe('passed');
  await admin.ok.post(`/submission/${good[0]}/reopen`, { reason: 'Again' });
  expect((await admin.post(`${lot.path}/accept`)).status).toBe(409);
  await hear([good[0]]);

  expect((await admin.ok.post(`${lot.path}/accept`)).approved).toBe(lot.rest.length);
  await admin.ok.post(`/submission/${good[1]}/withdraw`);
  expect(await lot.read()).toMatchObject({ state: 'accepted', bad: 3, outcomes: { withdrawn: 2 } });
});

test.each(['failed', 'abandoned'])(
  'a lot that is %s goes to full review, and joins no other',
  async (state) => {
    const lot = await startNew();
    if (state === 'failed') await hear(lot.sample.slice(0, 4), 'reject');
    else await admin.ok.post(`${lot.path}/abandon`);
    expect((await admin.ok.get('/admin/spot_checks')).data).toMatchObject([{ id: lot.id, state }]);
    expect((await admin.post(`${lot.path}/accept`)).status).toBe(409);
    expect((await admin.post(`${lot.path}/take_back`)).status).toBe(409);
    expect(await count(`spot_check_id=${lot.id}&lot_part=rest&status=pending`)).toBe(lot.rest.length);
    expect((await admin.ok.assign(lot.rest, qa)).successful_ids).toEqual(lot.rest);

    expect((await admin.post('/admin/spot_checks', promise)).body.detail).toMatch(/in a spot check already/);
    const newer = await recordings(2);
    expect((await start(newer)).size).toBe(2);
    await bulk({ action: 'approve', all: true });
    await maintainQueue(app.ctx);
    expect((await lot.read()).state).toBe(state);
  },
);

test('accepting leaves alone what has changed since the lot was frozen', async () => {
  const lot = await passed();
  const [withdrawn, rejected, moved, own, onHold, ...unchanged] = lot.rest;
  await admin.ok.post(`/submission/${withdrawn}/withdraw`);
  await admin.ok.reject(rejected, heard);
  await admin.ok.patch(`/submission/${moved}`, { category_id: await categoryId('dog-sounds') });
  await admin.ok.patch(`/submission/${own}`, { contributor: admin.email });
  const { contributor } = await admin.ok.patch(`/submission/${onHold}`, { contributor: 'doubtful' });
  await admin.ok.put(`/admin/contributors/${contributor.id}`, { on_hold: true });
  expect((await admin.ok.get(`${lot.path}/rest`)).left_out).toHaveLength(5);

  expect((await admin.ok.post(`${lot.path}/accept`)).approved).toBe(unchanged.length);
  const statuses = [];
  for (const id of lot.rest.slice(0, 5)) statuses.push((await admin.ok.get(`/submission/${id}`)).status);
  expect(statuses).toEqual(['withdrawn', 'rejected', 'pending', 'pending', 'pending']);
  expect((await admin.ok.assign([moved, own], qa)).successful_ids).toEqual([moved, own]);
});

test('two admins who accept at once pay once, and other requests are answered meanwhile', async () => {
  const lot = await passed(400);
  const other = (await app.addUser('admin')).at(app.urls[1]);
  let done = false;
  const accepting = Promise.all([admin, other].map((who) => who.post(`${lot.path}/accept`))).finally(
    () => (done = true),
  );
  const seen = [];
  while (!done) seen.push(await count('method=sample'));
  for (const { status, body } of await accepting)
    expect({ status, ...body }).toMatchObject({ status: 200, approved: lot.rest.length, unfinished: false });
  expect(seen.filter((n) => n > 0 && n < lot.rest.length)).not.toEqual([]);

  const repeats = await Promise.all([admin, other].map((who) => who.post(`${lot.path}/accept`)));
  expect(repeats.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await balance()).toBe(200);
  expect((await admin.ok.get('/admin/events?type=spot_check_accepted')).total_count).toBe(1);
});

test('an acceptance that is cut short keeps its hold, and is finished by sending it again', async () => {
  const lot = await passed(80);
  const last = lot.rest.toSorted().at(-1);
  const run = (statement) => app.ctx.db.execute(sql.raw(statement));
  await run(`alter table reviews add constraint fault check (submission_id <> '${last}')`);
  const { status } = await admin.post(`${lot.path}/accept`);
  await run('alter table reviews drop constraint fault');
  expect(status).toBe(500);
  expect(await lot.read()).toMatchObject({ state: 'accepted', unfinished: true });
  expect((await admin.ok.assign([last], qa)).successful_ids).toEqual([]);

  const reopened = lot.rest.toSorted()[0];
  await admin.ok.post(`/submission/${reopened}/reopen`, { reason: 'Wrong' });
  expect(await admin.ok.post(`${lot.path}/accept`)).toMatchObject({ unfinished: false });
  expect((await admin.ok.get('/submission/all?status=pending')).data).toMatchObject([{ id: reopened }]);
});

test('two starts at once make one whole lot, and one that a stopped server left is forgotten', async () => {
  const ids = await recordings(120);
  await app.ctx.db.execute(sql`
    with stalled as (
      insert into spot_checks (stage, filter, max_bad_percent, confidence_percent, started_at, started_by)
      values ('freezing', '{}', 3, 95, now() - interval '3 minutes', ${admin.id}) returning id)
    insert into lot_members (submission_id, spot_check_id, category_id)
    select s.id, stalled.id, category_id from submissions s, stalled where s.id = ${ids[0]}`);
  const answers = await Promise.all(app.urls.map((url) => admin.at(url).post('/admin/spot_checks', promise)));
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await admin.ok.get('/admin/spot_checks')).data).toMatchObject([{ size: 120 }]);
});

test('bad input is refused with its cause, and leaves nothing behind', async () => {
  const refusal = async (query, body) =>
    JSON.stringify((await admin.post(`/admin/spot_checks?${query}`, body)).body);
  expect(await refusal('', promise)).toContain('No undecided recording matches');
  const { contributor } = await admin.ok.upload({ contributor: 'doubtful' });
  expect(await refusal('min_confidense=0.9', promise)).toContain('min_confidense');
  expect(await refusal('', { ...promise, max_bad_percent: 0 })).toContain('Max bad percent must be at least');
  expect(await refusal('', { ...promise, confidence_percent: 100 })).toContain('must be at most 99.99');
  await admin.ok.put(`/admin/contributors/${contributor.id}`, { on_hold: true });
  expect(await refusal('', promise)).toContain('on hold');
  expect((await admin.ok.get('/admin/spot_checks')).total_count).toBe(0);
  expect((await admin.get(`/admin/spot_checks/${crypto.randomUUID()}`)).status).toBe(404);
});

test('a lot whose rest was found bad in full review does not pass by a reopening', async () => {
  const lot = await startNew();
  await hear(lot.sample.slice(4));
  await hear(lot.sample.slice(0, 4), 'reject');
  await hear(lot.rest.slice(0, 10), 'reject');
  await admin.ok.post(`/submission/${lot.sample[0]}/reopen`, { reason: 'It may be good after all.' });
  await hear(lot.sample.slice(0, 1));
  expect(await lot.read()).toMatchObject({ state: 'failed', bad: 3, bound: null });
  expect((await admin.post(`${lot.path}/accept`)).body.detail).toContain('more bad recordings in it');
  await maintainQueue(app.ctx);
  expect((await admin.ok.assign(lot.rest.slice(10), qa)).successful_ids).toHaveLength(6);
});

test('an approval by sample cannot be a gold clip', async () => {
  const lot = await passed();
  await admin.ok.post(`${lot.path}/accept`);
  const submission_ids = [lot.sample[0], lot.rest[0]];
  expect(await admin.ok.post('/admin/gold', { submission_ids, gold: true })).toMatchObject({
    successful_ids: [lot.sample[0]],
    failed: [{ reason: expect.stringContaining('Nobody has heard it') }],
  });
});
