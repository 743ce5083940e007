import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { sql } from 'drizzle-orm';
import { afterEach, describe, expect, test } from 'vitest';
import { encodeWav } from '../../server/audio/index.ts';
import { makeWaitingRelease } from '../../server/modules/releases/index.ts';
import { flagBits } from '../../server/modules/submissions/index.ts';
import { client, tone } from '../support/app.ts';
import { changeFile, loseFile, sha256 } from '../support/files.ts';
import { hasDatasets, loadWithDatasets } from '../support/huggingFace.ts';
import { mute } from '../support/mute.ts';
import { applyUpdate, download, filesIn, release, rowsOf } from '../support/releases.ts';
import { copyOf, soundOf, wavOf } from '../support/sounds.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const app = useApp({ emptied: true });
const out = (name = '') => path.join(app.backend.data, 'out', name);
afterEach(() => rmSync(out(), { recursive: true, force: true }));

const flac = readFileSync(new URL('../fixtures/audio/tone.flac', import.meta.url));
const TRAIN = { split: [100, 0, 0] };
const TEST = { split: [0, 0, 100] };

async function approved(fields, decision) {
  const { id } = await app.admin.ok.upload(fields);
  await app.admin.ok.approve(id, decision);
  return id;
}
const withdraw = (id) => app.admin.ok.post(`/submission/${id}/withdraw`);
const edit = (id, change) => app.admin.ok.patch(`/submission/${id}`, change);
const rowsIn = async (name) => rowsOf(await download(app.admin, name));
const sidesIn = async (name) => Object.fromEntries((await rowsIn(name)).map(({ id, side }) => [id, side]));
const csv = (bytes) => parse(bytes, { bom: true, columns: true });
const samplesOf = (wav) => new Int16Array(new Uint8Array(wav).buffer, 44);
const runJob = () => makeWaitingRelease(app.ctx, new AbortController().signal);

describe('making a release', () => {
  test('the API queues it, the job makes it, and its name is then taken', async () => {
    await approved({ contributor: 'ann' });
    await app.admin.ok.upload();
    const made = await app.admin.post('/admin/releases', { name: 'Año 1' });
    expect(made).toMatchObject({ status: 201, body: { state: 'waiting', total: 1, summary: null } });
    expect((await app.admin.post('/admin/releases', { name: 'v2' })).body.detail).toMatch(/still being made/);
    expect((await app.admin.get(`/admin/releases/${made.body.id}/download`)).status).toBe(409);

    await runJob();
    expect(await app.admin.ok.get('/admin/releases/año 1')).toMatchObject({
      state: 'ready',
      created_by: { id: app.admin.id },
      summary: { recordings: 1, contributors: 1, seconds: 0.6, previous: null, warnings: [] },
    });
    expect(await app.admin.post('/admin/releases', { name: 'aÑo 1' })).toMatchObject({ status: 409 });
    const { data } = await app.admin.ok.get('/admin/events?type=release_made');
    expect(data).toMatchObject([{ facts: { name: 'Año 1', count: 1 } }]);
  });

  test('of two admins who ask at once, one gets a release', async () => {
    await approved();
    const answers = await Promise.all(
      app.urls.map((url, n) => app.admin.at(url).post('/admin/releases', { name: `v${n}` })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  test.each([
    ['', { name: '../v1' }, /starts with a letter/],
    ['', { name: 'v1', split: [80, 10, 5] }, /add up to 100/],
    ['', { name: 'v1', rate: 100 }, /8,?000/],
    ['', { name: 'v1', originals: true, mono: true }, /not converted/],
    ['', { name: 'v1', seed: 'a' }, /needs a split/],
    ['', { name: 'v1', same_as_last: true }, /no earlier release/],
    ['', { name: 'v1', spilt: [80, 10, 10] }, /spilt/],
    ['?min_durration=2', { name: 'v1' }, /min_durration/],
    ['?min_duration=2', { name: 'v1' }, /No approved recording matches/],
  ])('refuses %s %j', async (query, body, message) => {
    await approved();
    const { status, bytes } = await app.admin.post(`/admin/releases${query}`, body);
    expect([status, String(bytes)]).toEqual([422, expect.stringMatching(message)]);
    expect((await app.admin.ok.get('/admin/releases')).total_count).toBe(0);
  });

  test("takes the console's filter, and the next can take the same choices", async () => {
    const kitchen = { submission_metadata: { room: 'Kitchen' } };
    const first = await approved(kitchen);
    await approved({ submission_metadata: { room: 'hall' } });
    await release(app, 'v1', { ...TRAIN, rate: 16_000, seed: 'x' }, { metadata: 'room:kitchen' });
    const second = await approved(kitchen);
    const next = await release(app, 'v2', { same_as_last: true, mono: true });
    expect(next.choices).toEqual({ ...TRAIN, rate: 16_000, mono: true });
    expect(await sidesIn('v1')).toEqual({ [first]: 'train' });
    expect(await sidesIn('v2')).toEqual({ [first]: 'train', [second]: 'train' });
  });

  test("what is given beside the last release's choices replaces what it contradicts", async () => {
    await approved({ submitted_at: '2026-03-01T20:00:00Z' });
    await release(app, 'v1', { rate: 16_000, mono: true });
    const given = { name: 'v2', same_as_last: true, originals: true, from: '2026-03-02' };
    const { choices } = await app.run('createRelease', { release: given, filter: {}, zone: 'Asia/Tokyo' });
    expect(choices).toEqual({ originals: true, from: '2026-03-02' });
    expect(String((await download(app.admin, 'v2'))['README.md'])).toContain(
      'Since v1: the same recordings. The audio is in another format',
    );
    expect((await release(app, 'v3', { same_as_last: true, mono: true })).choices).toEqual({
      mono: true,
      from: '2026-03-02',
    });
  });

  test("warns of a second reviewer's mute until an admin adds it", async () => {
    const [first, second] = [await app.addUser('qa'), await app.addUser('qa')];
    await app.admin.ok.put('/admin/policy', { second_review_percent: 100, self_feed: true });
    const { id } = await app.admin.ok.upload();
    await app.admin.ok.assign([id], first);
    await first.ok.approve(id);
    const { id: other } = await app.admin.ok.upload();
    await app.admin.ok.assign([other], second);
    const check = (await second.ok.post('/review/next', {})).data.find((clip) => clip.id !== other);
    await second.ok.approve(check.id, { regions: [{ kind: 'mute', start_s: 0.1, end_s: 0.2 }] });

    expect((await release(app, 'v1')).summary).toMatchObject({
      second_reviews: { count: 1, agreed: 1 },
      warnings: [{ kind: 'mutes_suggested', count: 1, ids: [id] }],
    });
    await mute(app, id, 0.1, 0.2);
    expect((await release(app, 'v2')).summary.warnings).toEqual([]);
  });

  test('keeps "assigned to me" as the admin, whom a read token is not told about', async () => {
    const { id } = await app.admin.ok.upload();
    const other = await app.addUser('qa');
    await app.admin.ok.assign([id], other);
    await other.ok.approve(id);
    await approved();
    await app.admin.ok.put(`/admin/users/${other.id}`, { role: 'admin' });
    await other.ok.post('/admin/releases?assigned_to_me=true', { name: 'v1' });
    await runJob();
    expect(await sidesIn('v1')).toEqual({ [id]: 'train' });
    await expect(release(app, 'v2', {}, { assigned_to_me: 'true' })).rejects.toThrow(/reviewer_id/);

    const reader = client(
      app.url,
      await app.run('makeToken', { email: other.email, name: 'Pipeline', scope: 'read' }),
    );
    const told = [
      await reader.ok.get('/admin/releases/v1'),
      ...(await reader.ok.get('/admin/releases')).data,
    ];
    for (const one of told) expect(one).toMatchObject({ created_by: null, filter: { reviewer_id: true } });
  });

  test('one that is stopped half made puts nothing on a side, and frees its name', async () => {
    const ids = [];
    while (ids.length < 30) ids.push(await approved({ contributor: 'ann', audio: tone(0.05) }));
    const stop = new AbortController();
    const request = { release: { name: 'v1', ...TEST }, filter: {}, zone: 'UTC' };
    await expect(
      app.run('createRelease', request, { signal: stop.signal, report: () => stop.abort() }),
    ).rejects.toThrow();
    expect(await app.admin.ok.get('/admin/releases/v1')).toMatchObject({ state: 'failed', done: 25 });
    expect((await app.admin.ok.get(`/admin/releases?submission_id=${ids[0]}`)).data).toEqual([]);

    expect((await release(app, 'v1', TRAIN)).summary.sides).toEqual({ train: 30, validation: 0, test: 0 });
    expect((await app.admin.ok.get('/admin/releases')).total_count).toBe(1);
  });

  test('one whose process died gives way after a minute', async () => {
    await approved();
    await app.admin.ok.post('/admin/releases', { name: 'v1' });
    await app.ctx.db.execute(sql`update releases set state = 'making'`);
    await expect(release(app, 'v1')).rejects.toThrow(/still being made/);
    app.setTime(Date.now() + 61_000);
    await runJob();
    expect((await app.admin.ok.get('/admin/releases/v1')).error).toMatch(/stopped while it was making/);
    expect((await release(app, 'v1')).state).toBe('ready');
  });

  test('counts the recordings flagged as speech, and can leave them out', async () => {
    const [spoken, other] = [await approved(), await approved()];
    await app.ctx.db.execute(
      sql`update submissions set flags = ${flagBits(['speech'])} where id = ${spoken}`,
    );
    expect((await release(app, 'all')).summary).toMatchObject({ recordings: 2, speech: 1, warnings: [] });
    expect((await release(app, 'quiet', { without_speech: true })).summary).toMatchObject({
      speech: 0,
      speech_left_out: 1,
      warnings: [{ kind: 'speech_unchecked', count: 1 }],
    });
    expect(Object.keys(await sidesIn('quiet'))).toEqual([other]);
  });
});

describe('sides', () => {
  /** Ann is on the test side and Bob on the train side, with one recording each. */
  async function twoSides() {
    const held = await approved({ contributor: 'ann', audio: wavOf(soundOf(1)) });
    await release(app, 'v1', TEST);
    const learned = await approved({ contributor: 'bob', audio: wavOf(soundOf(2)) });
    await release(app, 'v2', TRAIN);
    return { held, learned, sides: { [held]: 'test', [learned]: 'train' } };
  }

  test('a rejected or withdrawn copy moves nothing, and an approved one is left out and listed', async () => {
    const { sides } = await twoSides();
    const copy = (variant) => app.admin.ok.upload({ contributor: 'bob', audio: copyOf(soundOf(1), variant) });
    await app.admin.ok.reject((await copy(0)).id);
    await withdraw((await copy(1)).id);
    const { id } = await copy(2);
    await app.admin.ok.approve(id);

    expect((await release(app, 'v3', TRAIN)).summary.left_out).toBe(1);
    expect(await sidesIn('v3')).toEqual(sides);
    expect((await app.admin.ok.get('/admin/releases/v3/left_out')).data).toEqual([
      { id, label: 'Doorbell', reason: 'duplicate_on_another_side' },
    ]);
    expect((await app.admin.ok.get(`/admin/releases?submission_id=${id}`)).data).toEqual([]);
  });

  test('a newcomer joins the side of what they copied, and a release with no split moves nobody', async () => {
    const { sides } = await twoSides();
    const copy = await approved({ contributor: 'cy', audio: copyOf(soundOf(1)) });
    const own = await approved({ contributor: 'cy' });
    const free = await approved({ contributor: 'dee' });
    await release(app, 'whole');
    expect(await sidesIn('whole')).toEqual({ ...sides, [copy]: 'test', [own]: 'test', [free]: 'train' });
    expect((await release(app, 'v3', TEST)).summary.warnings).toEqual([
      { kind: 'were_in_train', count: 1, release: 'whole' },
    ]);
    expect((await sidesIn('v3'))[free]).toBe('test');
  });

  test('a test recording that is given to a train contributor is left out, and not moved', async () => {
    const { held, learned, sides } = await twoSides();
    await edit(held, { contributor: 'bob' });
    expect((await release(app, 'v3', TRAIN)).leftOut.data).toMatchObject([
      { id: held, reason: 'contributor_on_another_side' },
    ]);
    expect(await sidesIn('v3')).toEqual({ [learned]: 'train' });
    await edit(held, { contributor: 'cy' });
    await release(app, 'v4', TRAIN);
    expect(await sidesIn('v4')).toEqual(sides);
  });

  test('the file of a withdrawn test recording cannot come back on the train side', async () => {
    const { held } = await twoSides();
    await withdraw(held);
    const id = await approved({ contributor: 'bob', audio: wavOf(soundOf(1)) });
    expect((await release(app, 'v3', TRAIN)).leftOut.data).toMatchObject([{ id }]);
  });

  test("a first release starts from the export's sides, given their seed, and a later one warns", async () => {
    for (let n = 0; n < 12; n++) await approved({ contributor: n % 4 ? `person-${n}` : undefined });
    const choice = { split: [40, 30, 30], seed: 'spring' };
    await app.run('exportDataset', { out: out('old'), choice, zone: 'UTC' });
    const exported = Object.fromEntries(rowsOf(filesIn(out('old'))).map(({ id, side }) => [id, side]));
    await release(app, 'v1', choice);
    expect(await sidesIn('v1')).toEqual(exported);
    expect((await release(app, 'v2', { ...choice, seed: 'autumn' })).summary.warnings).toContainEqual({
      kind: 'seed_unused',
    });
    expect(await sidesIn('v2')).toEqual(exported);
  });

  test('each label comes near the shares, and a label that is missing from a side is named', async () => {
    for (let n = 0; n < 10; n++) await approved({ contributor: `person-${n}` });
    await approved({ contributor: 'ann', category: 'Dog Sounds' });
    const { summary } = await release(app, 'v1', { split: [80, 0, 20] });
    expect(summary.labels).toMatchObject([
      { label: 'Dog Sounds', sides: { train: 1, validation: 0, test: 0 } },
      { label: 'Doorbell', sides: { train: 8, validation: 0, test: 2 } },
    ]);
    expect(summary.warnings).toEqual([{ kind: 'labels_missing', side: 'test', labels: ['Dog Sounds'] }]);
    expect(String((await download(app.admin, 'v1'))['README.md'])).toContain(
      'The test side has no recording of: Dog Sounds.',
    );
  });
});

describe('the files', () => {
  test('are WAV with no tags, and hold nothing personal unless it is asked for', async () => {
    const tagged = Buffer.concat([
      tone(),
      Buffer.from('LIST\x14\0\0\0INFOIART\x08\0\0\0Ann Lee\0', 'latin1'),
    ]);
    tagged.writeUInt32LE(tagged.length - 8, 4);
    const id = await approved({
      audio: tagged,
      name: 'ann-lee.wav',
      contributor: 'ann.lee@example.com',
      company: 'Acme',
      external_id: 'lee-7',
      device_info: { model: 'Pixel 8' },
      submission_metadata: {
        Room: 'hall',
        street: 'Lee Road',
        label: 'mine',
        raw_file_name: 'a\0.wav',
        n: [1],
        license: 'CC-BY',
      },
    });
    await release(app, 'v1', { rate: 16_000, mono: true });
    const files = await download(app.admin, 'v1');
    const [row] = rowsOf(files);
    expect(Object.keys(files).sort()).toEqual([
      'ATTRIBUTION.csv',
      'README.md',
      `train/${id.slice(0, 2)}/${id}.wav`,
      'train/metadata.jsonl',
    ]);
    expect(Buffer.concat(Object.values(files)).toString('latin1')).not.toMatch(/ann.lee|lee-7|Lee Road/i);
    expect(row).toMatchObject({
      device: 'Pixel 8',
      company: 'Acme',
      method: 'single',
      sample_rate: 16_000,
      original_sample_rate: 8000,
      sha256: sha256(files[row.path]),
    });
    expect(samplesOf(files[row.path])).toHaveLength(9600);

    const metadata_keys = ['room', 'label', 'raw_file_name', 'n', 'absent'];
    const { summary } = await release(app, 'v2', { originals: true, source_names: true, metadata_keys });
    expect(summary.warnings).toEqual([
      { kind: 'originals' },
      { kind: 'no_name_to_credit', count: 1 },
      { kind: 'metadata_keys_unused', keys: ['absent'] },
    ]);
    const originals = await download(app.admin, 'v2');
    expect(originals[row.path]).toEqual(tagged);
    expect(rowsOf(originals)).toMatchObject([
      {
        external_id: 'lee-7',
        original_name: 'ann-lee.wav',
        room: 'hall',
        label: 'Doorbell',
        label_metadata: 'mine',
        raw_file_name_metadata: 'a\ufffd.wav',
        n: '[1]',
        absent: '',
      },
    ]);
  });

  test('credit those whose licence asks for it, as text', async () => {
    const licensed = (license, more, contributor) =>
      approved({ contributor, submission_metadata: { license, ...more } });
    await licensed('CC0', {}, 'Nobody');
    const byHandle = await licensed(
      'https://creativecommons.org/licenses/by-nc/4.0/',
      { source_url: 'https://example.com/1' },
      'InspectorJ',
    );
    await licensed('CC BY 4.0', { author: '=1+1', title: 'A "bell", twice' }, 'Other');
    await release(app, 'v1');
    const credits = async () =>
      csv((await download(app.admin, 'v1'))['ATTRIBUTION.csv']).sort(
        (a, b) => a.creator.length - b.creator.length,
      );
    expect(await credits()).toMatchObject([
      { creator: "'=1+1", title: 'A "bell", twice', license: 'CC BY 4.0', changes: 'Converted to WAV' },
      { creator: 'InspectorJ', source_url: 'https://example.com/1', file: expect.stringContaining(byHandle) },
    ]);

    const { contributor } = await app.admin.ok.get(`/submission/${byHandle}`);
    await edit(byHandle, { contributor: 'Someone else' });
    const erased = await app.admin.ok.post(`/admin/contributors/${contributor.id}/erase`);
    expect(erased.releases).toMatchObject([{ name: 'v1' }]);
    expect((await credits())[1].creator).toMatch(/^c-[\da-f]{16}$/);
  });

  test('have the marked events and every label, and a proposal where nobody marked the sound', async () => {
    const audio = (pitch) =>
      encodeWav(
        [
          Float32Array.from({ length: 40_000 }, (_, n) =>
            n >= 16_000 && n < 24_000 ? 0.5 * Math.sin(n * pitch) : 0,
          ),
        ],
        8000,
      );
    const dog = (await app.admin.ok.get('/category')).data.find(({ name }) => name === 'Dog Sounds');
    const other = { kind: 'sound', category_id: dog.id, start_s: 4, end_s: 5 };
    const proposed = await approved({ audio: audio(0.3) }, { regions: [other] });
    const marked = await approved(
      { audio: audio(0.7) },
      { regions: [{ kind: 'sound', category_id: null, start_s: 2, end_s: 3 }] },
    );
    expect((await release(app, 'v1')).summary.marked).toBe(1);
    const rows = await rowsIn('v1');
    expect(rows.find(({ id }) => id === proposed)).toMatchObject({
      labels: ['Doorbell', 'Dog Sounds'],
      events: [
        { label: 'Doorbell', start_s: expect.closeTo(2, 0.5), end_s: expect.closeTo(3, 0.5), proposed: true },
        { label: 'Dog Sounds', start_s: 4, end_s: 5, proposed: false },
      ],
    });
    expect(rows.find(({ id }) => id === marked)).toMatchObject({
      labels: ['Doorbell'],
      events: [{ label: 'Doorbell', start_s: 2, end_s: 3, proposed: false }],
    });
  });

  test('have the same bytes after any edit, through the command, the token and the link', async () => {
    const id = await approved({
      audio: flac,
      name: 'a.flac',
      contributor: 'ann',
      company: 'Acme',
      submission_metadata: { license: 'CC-BY', room: 'hall' },
    });
    await release(app, 'v1', { ...TEST, rate: 22_050, metadata_keys: ['room'] });
    await app.run('exportRelease', { name: 'v1', out: out('v1.zip') });
    const before = readFileSync(out('v1.zip'));

    const { category } = await app.admin.ok.get(`/submission/${id}`);
    await app.admin.ok.put(`/category/${category.id}`, { name: 'Bell' });
    await edit(id, { contributor: 'bob', company: 'Other', submission_metadata: { room: 'attic' } });
    await app.admin.ok.post(`/submission/${id}/reopen`, { reason: 'Again' });
    await app.admin.ok.reject(id);
    app.setTime(Date.now() + 86_400_000);

    const reader = client(
      app.urls[1],
      await app.run('makeToken', { email: app.admin.email, name: 'Pipeline', scope: 'read' }),
    );
    expect(await reader.ok.get('/admin/releases/v1/download')).toEqual(before);
    const link = await app.admin.ok.post('/admin/releases/v1/exports', {});
    const response = await fetch(link.url);
    expect(response.headers.get('content-disposition')).toContain('v1.zip');
    expect(Buffer.from(await response.arrayBuffer())).toEqual(before);
    await expect
      .poll(() => app.admin.ok.get(`/admin/dataset_exports/${link.id}`))
      .toMatchObject({ state: 'done', done: 1 });
  });

  test('lack what was withdrawn since, silence what was muted since, and list both', async () => {
    const [gone, muted, kept] = [
      await approved(),
      await approved({ audio: flac, name: 'a.flac' }),
      await approved(),
    ];
    await release(app, 'v1', { originals: true });
    const before = await download(app.admin, 'v1');
    await withdraw(gone);
    await mute(app, muted, 0.1, 0.2);

    const after = await download(app.admin, 'v1');
    const rowOf = (id) => rowsOf(after).find((row) => row.id === id);
    expect(rowOf(gone)).toBeUndefined();
    expect(rowOf(kept)).toEqual(rowsOf(before).find((row) => row.id === kept));
    const { path: file, sample_rate, channels, muted_s } = rowOf(muted);
    const at = (seconds) => seconds * sample_rate * channels;
    expect([path.extname(file), muted_s]).toEqual(['.wav', 0.1]);
    expect(new Set(samplesOf(after[file]).subarray(at(0.1), at(0.2)))).toEqual(new Set([0]));
    const listed = expect.arrayContaining([
      expect.objectContaining({ id: gone, change: 'withdrawn' }),
      expect.objectContaining({ id: muted, change: 'muted' }),
    ]);
    expect(csv(after['AMENDMENTS.csv'])).toEqual(listed);
    expect(await app.admin.ok.get('/admin/releases/v1/amendments')).toEqual({ data: listed, total_count: 2 });
    expect(applyUpdate(before, await download(app.admin, 'v1', 'v1'))).toEqual(after);
  });

  test('with `since` are only the new and the changed, and the comparison says which', async () => {
    const [same, moved, rejected, muted] = [
      await approved(),
      await approved(),
      await approved(),
      await approved(),
    ];
    await release(app, 'v1');
    const held = await download(app.admin, 'v1');
    const dog = (await app.admin.ok.get('/category')).data.find(({ name }) => name === 'Dog Sounds');
    await edit(moved, { category_id: dog.id });
    await app.admin.ok.post(`/submission/${rejected}/reopen`, { reason: 'Again' });
    await mute(app, muted, 0, 0.1);
    const added = await approved();
    const { summary } = await release(app, 'v2');

    const update = await download(app.admin, 'v2', 'v1');
    const sent = Object.keys(update).flatMap((name) => /([^/]+)\.wav$/.exec(name)?.[1] ?? []);
    expect(sent).toEqual([added, muted].sort());
    expect(String(update['DELETE.txt'])).toBe(`train/${rejected.slice(0, 2)}/${rejected}.wav\n`);
    expect(applyUpdate(held, update)).toEqual(await download(app.admin, 'v2'));

    const { data, counts } = await app.admin.ok.get('/admin/releases/v2/changes?since=v1');
    expect(await app.admin.ok.get('/admin/releases/v2/changes?since=v1&change=added')).toMatchObject({
      data: data.filter(({ change }) => change === 'added'),
      total_count: counts.added,
      counts,
    });
    expect(Object.fromEntries(data.map(({ id, change }) => [id, change]))).toEqual({
      [moved]: 'label',
      [rejected]: 'removed',
      [muted]: 'regions',
      [added]: 'added',
    });
    expect(data.map(({ id }) => id)).not.toContain(same);
    expect(summary.previous).toMatchObject({ name: 'v1', changes: counts });
    expect(String(update['README.md'])).toContain(
      'Since v1: 1 added, 1 removed, 1 relabelled, 1 with other regions.',
    );
  });

  test('fail by naming every damaged one, and leave nothing behind', async () => {
    const [lost, changed] = [tone(), tone()];
    const ids = [await approved({ audio: lost }), await approved({ audio: changed })];
    await approved();
    await release(app, 'v1');
    await loseFile(app, lost);
    await changeFile(app, changed);
    const failure = await app
      .run('exportRelease', { name: 'v1', out: out('v1') })
      .catch((error) => error.message);
    for (const id of ids) expect(failure).toContain(id);
    expect(filesIn(out())).toEqual({});
  });

  test.skipIf(!hasDatasets)(
    'load and decode with Hugging Face datasets, with a side of only very short clips',
    async () => {
      await approved({ contributor: 'ann', audio: tone(0.05) });
      await approved({
        contributor: 'ann',
        audio: encodeWav([new Float32Array(80)], 8000),
        submission_metadata: { day: '2026-01-01' },
      });
      await release(app, 'v1', TEST);
      const muted = await approved({
        contributor: 'bob',
        audio: flac,
        name: 'a.flac',
        company: 'Acme',
        external_id: '7',
        submission_metadata: { day: 'Monday', license: 'CC-BY', raw_file_name: 'x.wav' },
      });
      await mute(app, muted, 0, 0.1);
      const gone = await approved({ contributor: 'bob' });
      await release(app, 'v2', {
        ...TRAIN,
        rate: 16_000,
        mono: true,
        source_names: true,
        metadata_keys: ['day', 'raw_file_name'],
      });
      await withdraw(gone);
      await app.run('exportRelease', { name: 'v2', out: out('v2') });

      const { train, test: short, ...others } = await loadWithDatasets(out('v2'));
      expect(others).toEqual({});
      expect(short.map(({ audio }) => audio.samples).sort()).toEqual([160, 800]);
      expect(train).toMatchObject([
        {
          id: muted,
          audio: { sample_rate: 16_000, channels: 1 },
          labels: ['Doorbell'],
          events: [{ label: 'Doorbell', proposed: true }],
          day: 'Monday',
          external_id: '7',
        },
      ]);
    },
    120_000,
  );
});

describe('a withdrawal', () => {
  test('names the releases that it affects, and leaves nothing personal in them', async () => {
    const fields = {
      contributor: 'AnnLee',
      device_info: 'Phone of AnnLee',
      submission_metadata: { license: 'CC-BY', who: 'AnnLee' },
    };
    const first = await approved(fields);
    await release(app, 'v1', { metadata_keys: ['who'] }, { q: 'AnnLee' });
    const second = await approved(fields);
    await release(app, 'v2', { same_as_last: true });
    const names = (releases) => releases.map(({ name }) => name);
    const { contributor } = await app.admin.ok.get(`/submission/${first}`);

    expect(names((await withdraw(second)).releases)).toEqual(['v2']);
    expect(names((await app.admin.ok.post(`/admin/contributors/${contributor.id}/erase`)).releases)).toEqual([
      'v1',
      'v2',
    ]);
    expect(names((await app.admin.ok.get(`/admin/releases?submission_id=${first}`)).data)).toEqual([
      'v2',
      'v1',
    ]);
    const { rows } = await app.ctx.db.execute(
      sql`select r::text from releases r union all select m::text from release_members m`,
    );
    expect(JSON.stringify(rows)).not.toMatch(/AnnLee/i);
    await expect(release(app, 'v3', { same_as_last: true })).rejects.toThrow(/"q" of "v2"/);
    expect(Object.keys(await unzip(await app.admin.ok.get('/admin/releases/v2/download')))).toEqual([
      'AMENDMENTS.csv',
      'README.md',
    ]);
  });
});
