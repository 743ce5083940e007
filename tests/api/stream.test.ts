import { expect, test } from 'vitest';
import { encodeWav } from '../../server/audio/index.ts';
import { synthesize } from '../../server/demo/sounds.ts';
import { maintainQueue } from '../../server/modules/queue/index.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });
const setPolicy = (policy) => app.admin.ok.put('/admin/policy', policy);
const next = async (reviewer, body) => (await reviewer.ok.post('/review/next', body)).data;
const idsOf = (clips) => clips.map(({ id }) => id);

test('the stream is your own oldest clips with their audio, less those you exclude', async () => {
  const qa = await app.addUser('qa');
  const ids = [];
  for (const day of [3, 1, 2]) ids[day - 1] = (await app.clips(1, { submitted_at: `2026-01-0${day}` }))[0];
  await app.clips(1);
  await app.admin.ok.assign(ids, qa);
  const { data, total_count } = await qa.ok.post('/review/next', { exclude: [ids[0]], limit: 1 });
  expect([idsOf(data), total_count]).toEqual([[ids[1]], 2]);
  expect((await fetch(data[0].assets['recording.wav'])).status).toBe(200);
  expect(idsOf(await next(qa))).toEqual(ids);
});

test('the stream names the clips that have left your queue, and draws none when asked for none', async () => {
  const [qa, other] = [await app.addUser('qa'), await app.addUser('qa')];
  const ids = await app.clips(4);
  await app.admin.ok.assign(ids, qa);
  await app.admin.ok.assign([ids[0]], other);
  await app.admin.ok.reject(ids[1]);
  await app.clips(1);
  await setPolicy({ self_feed: true });
  expect(await qa.ok.post('/review/next', { exclude: ids, limit: 0 })).toEqual({
    data: [],
    total_count: 0,
    gone_ids: ids.slice(0, 2),
    held: ids
      .slice(2)
      .sort()
      .map((id) => ({ id, category_id: expect.any(String) })),
  });
});

test('a queue that feeds itself serves the category furthest from target, and each clip once', async () => {
  await app.admin.ok.post('/category', { name: 'Near', target: 4 });
  await app.admin.ok.post('/category', { name: 'Far', target: 100 });
  await app.clips(10);
  await app.admin.ok.approve((await app.clips(9, { category: 'near' }))[0]);
  await app.clips(6, { category: 'far' });
  const team = [
    await app.addUser('qa'),
    await app.addUser('qa'),
    await app.addUser('qa'),
    await app.addUser('qa'),
  ];
  await app.admin.ok.put(`/admin/users/${team[3].id}/availability`, { is_available: false });
  await setPolicy({ self_feed: true });

  await next(team[0]);
  const held = (await team[0].ok.get('/submission/all')).data.map(({ category }) => category.name);
  expect(held.sort()).toEqual([...Array(6).fill('Far'), ...Array(4).fill('Near')]);
  const drawn = await Promise.all(team.slice(1).map((qa, n) => next(qa.at(app.urls[n % 2]), { limit: 10 })));
  expect([new Set(idsOf(drawn.flat())).size, drawn.flat().length, drawn[2]]).toEqual([14, 14, []]);
});

test('idle work returns, but not from someone who is working through it', async () => {
  const [idle, busy] = [await app.addUser('qa'), await app.addUser('qa')];
  const start = Date.now();
  app.setTime(start);
  const [left, done, waiting] = await app.clips(3);
  await app.admin.ok.assign([left], idle);
  await app.admin.ok.assign([done, waiting], busy);
  app.setTime(start + 20 * 60_000);
  await busy.ok.approve(done);

  async function pendingAt(minutes, policy) {
    await setPolicy(policy);
    app.setTime(start + minutes * 60_000);
    await maintainQueue(app.ctx);
    return idsOf((await app.admin.ok.get('/submission/all?status=pending')).data);
  }
  expect(await pendingAt(29, { self_feed: true, idle_minutes: 30 })).toEqual([]);
  expect(await pendingAt(31, { self_feed: false })).toEqual([]);
  expect(await pendingAt(31, { self_feed: true })).toEqual([left]);
});

test('everything that matches a filter is assigned, or rejected in bulk by its flag', async () => {
  const qa = await app.addUser('qa');
  await app.clips(22, { category: 'clap' });
  await app.clips(1, { category: 'clap', contributor: qa.email });
  const silent = await app.clips(2, { audio: encodeWav([new Float32Array(8000)], 8000) });
  const clap = (await qa.ok.get('/category')).data.find(({ slug }) => slug === 'clap');
  expect(
    await app.admin.ok.post(`/submission/assign_matching?category_id=${clap.id}`, { reviewer_id: qa.id }),
  ).toEqual({
    assigned: 22,
    failed: [{ reason: 'Nobody can review their own recording.', count: 1 }],
  });
  const flagged = await app.admin.ok.get('/submission/all?flag=silent&status=pending');
  expect([flagged.total_count, flagged.data[0].flags, flagged.data[1].flags]).toEqual([
    2,
    ['silent'],
    ['silent'],
  ]);
  expect(
    (await app.admin.ok.post('/submission/batch_reject', { submission_ids: silent, reason: 'Spam' }))
      .successful_ids,
  ).toEqual(silent);
  expect((await app.admin.ok.post('/submission/assign_matching')).assigned).toBe(0);
});

test('a minimum listening time holds for approvals, and a hidden score shows after the decision', async () => {
  const qa = await app.addUser('qa');
  const [short, rejected] = await app.clips(2, { ai_confidence: 0.9 });
  const [long] = await app.clips(1, { audio: synthesize('siren', 1), ai_confidence: 0.9 });
  await app.admin.ok.assign([short, rejected, long], qa);
  await setPolicy({ min_listen_seconds: 1.5, hide_ai_score: true });
  expect(await qa.ok.get('/review/rules')).toEqual({
    self_feed: false,
    min_listen_seconds: 1.5,
    hide_ai_score: true,
  });
  for (const clips of [await next(qa), (await qa.ok.get('/submission/all?confidence_band=1')).data])
    expect(clips.map((clip) => clip.ai_confidence)).toEqual([null, null, null]);

  const statuses = [
    await qa.approve(long),
    await qa.approve(long, { listened_ms: 600 }),
    await qa.approve(long, { listened_ms: 1500 }),
  ];
  statuses.push(await qa.approve(short, { listened_ms: 600 }), await qa.reject(rejected));
  expect(statuses.map(({ status }) => status)).toEqual([422, 422, 200, 200, 200]);
  expect((await qa.ok.get(`/submission/${long}`)).ai_confidence).toBe(0.9);
});

test('a copy is flagged, and its reviewer can hear the match and see no more of it', async () => {
  const qa = await app.addUser('qa');
  const audio = Buffer.from(synthesize('dog-sounds', 7));
  const samples = Float32Array.from(
    { length: (audio.length - 44) / 2 },
    (_, n) => audio.readInt16LE(44 + 2 * n) / 32_768 / 4,
  );
  const quieterAndPadded = encodeWav([Float32Array.from([...new Float32Array(5000), ...samples])], 16_000);

  const twins = await Promise.all(app.urls.map((url) => app.admin.at(url).ok.upload({ audio })));
  const [first, second] = twins.sort((a, b) => a.flags.length - b.flags.length);
  expect([first.analysis.duplicates, second.analysis.duplicates]).toEqual([
    [],
    [{ submission_id: first.id, kind: 'identical' }],
  ]);
  const unrelated = await app.admin.ok.upload({ audio: synthesize('dog-sounds', 8) });
  const copy = await app.admin.ok.upload({ audio: quieterAndPadded });
  expect(unrelated.flags).toEqual([]);
  expect(copy).toMatchObject({ status: 'pending', flags: ['duplicate'] });
  expect(copy.analysis.duplicates).toContainEqual({ submission_id: first.id, kind: 'similar' });

  const match = (id) => qa.get(`/submission/${copy.id}/duplicates/${id}`);
  expect((await match(first.id)).status).toBe(403);
  await app.admin.ok.assign([copy.id], qa);
  expect(Buffer.from(await (await fetch((await match(first.id)).body.url)).arrayBuffer()).equals(audio)).toBe(
    true,
  );
  expect([(await match(unrelated.id)).status, (await qa.get(`/submission/${first.id}`)).status]).toEqual([
    404, 403,
  ]);
});
