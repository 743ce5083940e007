import { beforeAll, describe, expect, test } from 'vitest';
import { encodeWav } from '../../server/audio/index.ts';
import { forgetOldExports } from '../../server/modules/exports/index.ts';
import { client, tone } from '../support/app.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();
const clips = {};
const shortAudio = tone(0.5);
let qa;

/** The names of the clips that a query lists, in its order. */
async function listed(query, as = app.admin) {
  const { data, total_count } = await as.ok.get(`/submission/all?${query}`);
  expect(total_count).toBe(data.length);
  return data.map(({ id }) => Object.keys(clips).find((name) => clips[name].id === id));
}
const found = async (query, as) => (await listed(query, as)).sort().join(' ');

beforeAll(async () => {
  const uploads = {
    short: {
      audio: shortAudio,
      name: 'Canción.wav',
      ai_confidence: 0,
      external_id: 'take-1',
      submission_metadata: { room: 'Kitchen', license: 'CC-BY', take: 3, indoors: true, at: '12:30' },
    },
    long: {
      audio: tone(2),
      contributor: 'José Muñoz',
      ai_confidence: 0.9,
      external_id: 'take-10',
      submission_metadata: {
        room: 'kitchenette',
        license: 'CC-BY',
        place: { city: 'Tromsø' },
        tags: ['dog', 'rain'],
      },
    },
    silent: {
      audio: encodeWav([new Float32Array(16_000)], 16_000),
      submission_metadata: { kitchen: null, odd: 'nul\0 half\ud800 \\u0000 100%_', blob: 'Zq9x'.repeat(300) },
    },
    gone: {
      audio: tone(1.5),
      name: 'secret.wav',
      external_id: 'secret',
      submission_metadata: { who: 'secret' },
    },
  };
  for (const [name, fields] of Object.entries(uploads)) clips[name] = await app.admin.ok.upload(fields);
  qa = await app.addUser('qa');
  await app.admin.ok.assign([clips.short.id, clips.long.id, clips.gone.id], qa);
  app.setTime('2026-03-01T12:00Z');
  await qa.ok.reject(clips.short.id, { reason: 'Too short' });
  await qa.ok.approve(clips.gone.id);
  app.setTime(undefined);
  await qa.ok.approve(clips.long.id);
  await app.admin.ok.post(`/submission/${clips.gone.id}/withdraw`);
});

test.each([
  ['min_duration=1&max_duration=1.5', 'gone silent'],
  ['max_duration=0.5', 'short'],
  ['min_loudness=-70', 'gone long short'],
  ['max_loudness=-70', ''],
  ['min_confidence=0', 'long short'],
  ['max_confidence=0', 'short'],
  ['sample_rate=16000', 'silent'],
  ['external_id=take-1', 'short'],
  ['reason=Too short', 'short'],
  ['reason=Spam', ''],
  ['method=single&review_end_date=2026-03-01', 'gone short'],
  ['review_date_filter=today', 'long'],
  ['metadata=room:kitchen', 'short'],
  ['metadata=license:CC-BY', 'long short'],
  ['metadata=license:CC-BY&metadata=take:3&metadata=indoors:true', 'short'],
  ['metadata=at:12:30', 'short'],
  ['metadata=place.city: tromso', 'long'],
  ['metadata=tags:rain', 'long'],
  ['metadata=license:kitchen', ''],
  ['q=kitchen', 'long short'],
  ['q=license', ''],
  ['q=jose', 'long'],
  ['q=CANCION', 'short'],
  ['q=kítchen&min_duration=1', 'long'],
  ['q=%25_', 'silent'],
  ['q=%5Cu0000', 'silent'],
  ['q=Zq9x', ''],
  ['status=withdrawn', 'gone'],
  ['status=not_withdrawn', 'long short silent'],
  ['status=not_withdrawn&q=kitchen', 'long short'],
  ['q=o&metadata=take:3', 'short'],
  ['q=secret', ''],
  ['metadata=who:secret', ''],
  ['external_id=secret', ''],
])('%s finds: %s', async (query, names) => {
  expect(await found(query)).toBe(names);
});

test('a recording that a search finds in two ways is counted once, and not at all if withdrawn ones are left out', async () => {
  expect(await found('q=o')).toBe('long short');
  expect(await found(`q=${clips.gone.id}`)).toBe('gone');
  expect(await found(`q=${clips.gone.id}&status=not_withdrawn`)).toBe('');
});

test('missing values sort last in both directions, by id', async () => {
  const unscored = ['silent', 'gone'].sort((a, b) => (clips[a].id < clips[b].id ? -1 : 1));
  expect(await listed('sort=duration_s')).toEqual(['long', 'gone', 'silent', 'short']);
  expect(await listed('sort=ai_confidence&sort_order=asc')).toEqual(['short', 'long', ...unscored]);
  expect(await listed('sort=ai_confidence')).toEqual(['long', 'short', ...unscored.toReversed()]);
  for (const order of ['asc', 'desc'])
    expect((await listed(`sort=loudness_lufs&sort_order=${order}`)).at(-1)).toBe('silent');
});

test.each([
  ['min_duration=2&max_duration=1', 'min_duration', 'The minimum duration is above the maximum.'],
  ['min_confidence=70', 'min_confidence', 'Min confidence must be at most 1.'],
  ['min_loudness=loud', 'min_loudness', 'Min loudness must be a number.'],
  ['metadata=kitchen', 'metadata', 'An entry in metadata must be a key and a value, as in room:kitchen.'],
  ['reason=Nope', 'reason', 'There is no rejection reason "Nope".'],
  ['sort_order=up', 'sort_order', 'Sort order must be asc or desc.'],
  ['subcategories=maybe', 'subcategories', 'Subcategories must be true or false.'],
])('%s is refused in plain words', async (query, field, msg) => {
  const [problem] = (await app.admin.get(`/submission/all?${query}`)).body.detail;
  expect([problem.loc.slice(0, 2), problem.msg]).toEqual([['query', field], msg]);
});

test("an admin's rows carry the measurements, the reason and a small waveform", async () => {
  const rowOf = (rows, name) => rows.data.find((row) => (row.submission_id ?? row.id) === clips[name].id);
  const rows = await app.admin.ok.get('/submission/all');
  const { loudness_lufs } = clips.short.analysis;
  expect(rowOf(rows, 'short')).toMatchObject({ reason: 'Too short', sample_rate: 8000, loudness_lufs });
  expect(rowOf(rows, 'short').waveform).toHaveLength(48);
  expect(Math.max(...rowOf(rows, 'short').waveform)).toBe(1);
  expect(rowOf(rows, 'gone')).toMatchObject({ reason: null, waveform: null });

  const reviews = await app.admin.ok.get('/submission/reviews');
  const { waveform } = rowOf(rows, 'short');
  const expected = {
    original_name: 'Canción.wav',
    method: 'single',
    company: null,
    duration_s: 0.5,
    waveform,
  };
  expect(rowOf(reviews, 'short')).toMatchObject(expected);
  expect(rowOf(reviews, 'gone').withdrawn_at).toBeTypeOf('string');
});

describe('a reviewer', () => {
  test.each([
    'min_confidence=0',
    'max_duration=9',
    'metadata=a:b',
    'reason=Spam',
    'external_id=a',
    'sort=ai_confidence',
  ])('gets 403 for %s', async (query) => expect((await qa.get(`/submission/all?${query}`)).status).toBe(403));

  test("searches file names alone, and gets none of an admin's fields", async () => {
    expect([await found('q=cancion', qa), await found('q=kitchen', qa), await found('q=jose', qa)]).toEqual([
      'short',
      '',
      '',
    ]);
    expect([await found('status=withdrawn', qa), await found('status=not_withdrawn', qa)]).toEqual([
      'gone',
      'long short',
    ]);
    for (const path of ['/submission/all', '/submission/reviews']) {
      const [row] = (await qa.ok.get(path)).data;
      expect(row).toHaveProperty('original_name');
      for (const field of ['waveform', 'company', 'loudness_lufs']) expect(row).not.toHaveProperty(field);
    }
  });
});

test('the data set follows the filter of either list', async () => {
  const prepare = (query) => app.admin.post(`/admin/dataset_exports?${query}`, {});
  const { body } = await prepare(`metadata=license:CC-BY&decided_by=${qa.id}&review_date_filter=today`);
  expect(body.total).toBe(1);
  const archive = Buffer.from(await (await fetch(body.url)).arrayBuffer());
  expect(archive.includes(`train/${clips.long.id}.wav`)).toBe(true);
  for (const query of ['status=rejected', 'max_duration=1', `decided_by=${app.admin.id}`])
    expect((await prepare(query)).body.detail[0].msg).toBe('No approved recording matches.');

  const statusAfter = async (hours) => {
    await forgetOldExports({ ...app.ctx, now: () => new Date(Date.now() + hours * 3_600_000) });
    return (await app.admin.get(`/admin/dataset_exports/${body.id}`)).status;
  };
  expect([await statusAfter(1), await statusAfter(48)]).toEqual([200, 404]);
});

test('an upload token that sends a rejected recording again is not told the reason', async () => {
  const { token } = await app.admin.ok.post('/admin/tokens', { name: 'App', scope: 'upload' });
  const again = await client(app.url, token).ok.upload({ audio: shortAudio, external_id: 'take-1' });
  expect(again.status).toBe('rejected');
  expect(JSON.stringify(again)).not.toContain('Too short');
});

test('contributors and accounts can be fetched by their ids', async () => {
  const ids = [clips.long.contributor.id, qa.id];
  const idsIn = async (path) =>
    (await app.admin.ok.get(`${path}?ids=${ids}`)).data.map(({ id }) => id).sort();
  expect(await idsIn('/admin/contributors')).toEqual([ids[0]]);
  expect(await idsIn('/admin/users/with_stats')).toEqual(ids.toSorted());
});

test('with only_pending, an assignment does not take a recording from another reviewer', async () => {
  const other = await app.addUser('qa');
  const submission_ids = [clips.silent.id];
  await app.admin.ok.assign(submission_ids, qa);
  const answer = await app.admin.ok.post('/submission/batch_assign', {
    submission_ids,
    reviewer_id: other.id,
    only_pending: true,
  });
  const refused = [{ submission_id: clips.silent.id, reason: 'It is already assigned.' }];
  expect(answer.failed_assignments).toEqual(refused);
  expect(
    (await app.admin.ok.post('/submission/batch-auto-assign', { submission_ids })).failed_assignments,
  ).toEqual(refused);
  await app.admin.ok.assign(submission_ids, null);
});
