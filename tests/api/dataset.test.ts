import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { encodeWav } from '../../server/audio/index.ts';
import { tone } from '../support/app.ts';
import { changeFile, loseFile, sha256 } from '../support/files.ts';
import { hasDatasets, loadWithDatasets } from '../support/huggingFace.ts';
import { mute } from '../support/mute.ts';
import { hasShared, shared } from '../support/shared.ts';
import { useApp } from '../support/useApp.ts';
import { unzip } from '../support/zip.ts';

const app = useApp({ emptied: true });
afterEach(() => rmSync(path.join(app.backend.data, 'out'), { recursive: true, force: true }));

const flac = readFileSync(new URL('../fixtures/audio/tone.flac', import.meta.url));

async function approved(fields) {
  const submission = await app.admin.ok.upload(fields);
  await app.admin.ok.approve(submission.id);
  return submission;
}

async function download(choice = {}) {
  const { id, url } = await app.admin.ok.post('/admin/dataset_exports', choice);
  const files = await unzip(Buffer.from(await (await fetch(url)).arrayBuffer()));
  const rows = Object.entries(files)
    .filter(([name]) => name.endsWith('/metadata.jsonl'))
    .flatMap(([name, lines]) =>
      String(lines)
        .trim()
        .split('\n')
        .map((line) => ({ ...JSON.parse(line), split: name.split('/')[0] })),
    );
  return { id, files, rows };
}
const save = (name, choice = {}) =>
  app.run('exportDataset', { out: path.join(app.backend.data, 'out', name), choice, zone: 'UTC' });

test('holds the approved originals with their labels, and nothing personal', async () => {
  const [small, large] = [Buffer.from(tone(1)), Buffer.from(tone(300))];
  await app.admin.ok.post('/category', { name: 'Train <b>Horn|' });
  const person = {
    contributor: 'private@example.com',
    name: 'private.wav',
    submission_metadata: { Licence: 'CC0', home: 'private' },
  };
  const first = await approved({
    ...person,
    audio: small,
    category: 'Train <b>Horn|',
    submitted_at: '2026-01-01',
  });
  const second = await approved({
    contributor: person.contributor,
    audio: large,
    submitted_at: '2026-02-01',
  });
  await app.admin.ok.reject((await app.clips(2))[0]);
  await app.admin.ok.post(`/submission/${(await approved()).id}/withdraw`);

  const { id, files, rows } = await download();
  expect(Object.keys(files)).toEqual([
    `train/${first.id}.wav`,
    `train/${second.id}.wav`,
    'train/metadata.jsonl',
    'README.md',
  ]);
  expect(rows).toMatchObject([
    {
      label: 'Train <b>Horn|',
      sha256: sha256(small),
      license: 'CC0',
      duration_s: 1,
      peak_dbfs: first.analysis.peak_dbfs,
    },
    { label: 'Doorbell', sha256: sha256(large), license: '', contributor: rows[0].contributor },
  ]);
  for (const row of rows) expect(sha256(files[`train/${row.file_name}`])).toBe(row.sha256);
  const described = `${files['train/metadata.jsonl']}${files['README.md']}`;
  expect(described).toContain('"duration_s":1.0,');
  expect(described).toContain('| Train \\<b\\>Horn\\| | 1 | 1 |\n| Total | 2 | 2 |');
  for (const personal of ['private', first.contributor.id]) expect(described).not.toContain(personal);
  await vi.waitFor(async () =>
    expect(await app.admin.ok.get(`/admin/dataset_exports/${id}`)).toMatchObject({
      state: 'done',
      done: 2,
      total: 2,
    }),
  );

  expect((await download({ category: 'doorbell' })).rows).toMatchObject([{ id: second.id }]);
  const [only] = (await download({ to: '2026-01-01', free_metadata: true })).rows;
  expect(JSON.parse(only.free_metadata).submission_metadata.home).toBe('private');
  expect((await app.admin.post('/admin/dataset_exports', { category: 'clap' })).body.detail[0].msg).toBe(
    'No approved recording matches.',
  );

  expect([await save('folder'), await save('set.ZIP')]).toEqual([2, 2]);
  const saved = await unzip(readFileSync(path.join(app.backend.data, 'out/set.ZIP')));
  for (const [name, content] of Object.entries(files))
    for (const copy of [saved[name], readFileSync(path.join(app.backend.data, 'out/folder', name))])
      expect(copy.equals(content)).toBe(true);
  await expect(save('folder')).rejects.toThrow(/already exists/);
});

test('an empty folder is filled where it is, and never replaced by a file', async () => {
  await approved();
  const folder = path.join(app.backend.data, 'out/empty');
  mkdirSync(folder, { recursive: true });
  const { ino } = statSync(folder);
  await expect(app.run('backUp', { path: folder })).rejects.toThrow(/already exists/);
  await save('empty');
  expect([statSync(folder).ino, readdirSync(folder).sort()]).toEqual([ino, ['README.md', 'train']]);
});

test('splits repeat, and keep a contributor and every chain of duplicates on one side', async () => {
  const groups = [];
  for (let n = 0; n < 12; n++) {
    const [one, two] = [tone(), tone()];
    // The rejected copies are all that ties the two contributors together.
    const members = [
      await approved({ contributor: `a${n}`, audio: one }),
      await approved({ audio: one }),
      await approved({ contributor: `b${n}`, audio: two }),
    ];
    await app.admin.ok.reject((await app.admin.ok.upload({ contributor: `a${n}`, audio: two })).id);
    groups.push([...members, await approved({ contributor: `b${n}` })].map(({ id }) => id));
  }
  const sides = async (seed) =>
    Object.fromEntries(
      (await download({ split: [34, 33, 33], seed })).rows.map((row) => [row.id, row.split]),
    );
  const side = await sides('a');
  for (const ids of groups) expect(new Set(ids.map((id) => side[id])).size).toBe(1);
  expect(new Set(Object.values(side)).size).toBeGreaterThan(1);
  expect(await sides('a')).toEqual(side);
  expect(await sides('b')).not.toEqual(side);
  expect((await app.admin.post('/admin/dataset_exports', { split: [80, 10, 5] })).status).toBe(422);
});

test.skipIf(!hasShared)('as WAV, every format comes out as 16-bit PCM', async () => {
  for (const name of ['index-at-end.m4a', 'float32.wav', 'opus.opus'])
    await approved({ audio: readFileSync(shared('formats', name)) });
  const { files, rows } = await download({ wav: true });
  expect(rows).toHaveLength(3);
  for (const { file_name, sample_rate, ...row } of rows) {
    const wav = files[`train/${file_name}`];
    expect([wav.readUInt16LE(20), wav.readUInt32LE(24), wav.readUInt16LE(34), sha256(wav)]).toEqual([
      1,
      sample_rate,
      16,
      row.sha256,
    ]);
  }
});

test('a muted recording goes out as WAV with its stretch silent, and only a selection has its original', async () => {
  const [muted, plain] = [await approved({ audio: flac }), await approved({ audio: flac })];
  await mute(app, muted.id, 0.125, 0.25);
  for (const wav of [false, true]) {
    const { files, rows } = await download({ wav });
    expect(rows.map((row) => row.file_name)).toEqual([
      `${muted.id}.wav`,
      `${plain.id}.${wav ? 'wav' : 'flac'}`,
    ]);
    const file = files[`train/${muted.id}.wav`];
    const at = (seconds) => 44 + 2 * rows[0].channels * Math.round(seconds * rows[0].sample_rate);
    const isSilent = (from, to) => file.subarray(at(from), at(to)).every((byte) => byte === 0);
    expect([isSilent(0.12, 0.124), isSilent(0.125, 0.25), isSilent(0.251, 0.26)]).toEqual([
      false,
      true,
      false,
    ]);
    expect(rows[0]).toMatchObject({ sha256: sha256(file), original_sha256: sha256(flac) });
    expect(String(files['README.md'])).toContain('Recordings with a muted stretch: 1.');
    expect(String(files['README.md']).includes('Originals keep their tags')).toBe(!wav);
  }
  const { bytes } = await app.admin.post('/submission/export', { submission_ids: [muted.id] });
  expect((await unzip(bytes))[`${muted.id}/original.flac`].equals(flac)).toBe(true);
});

test.each([
  ['missing', loseFile],
  ['changed', changeFile],
])('a %s original fails it, which names every damaged file and leaves no file', async (damage, inflict) => {
  const [audio, other] = [tone(), tone()];
  await approved();
  const { id } = await approved({ audio, name: 'bad.wav' });
  await inflict(app, audio);
  await approved();
  const last = await approved({ audio: other, name: 'worse.wav' });
  await loseFile(app, other);
  const message = `The export failed: the stored audio of ${id} (bad.wav) is ${damage}; ${last.id} (worse.wav) is missing.`;
  for (const name of ['set.zip', 'folder']) await expect(save(name)).rejects.toThrow(message);
  expect(readdirSync(path.join(app.backend.data, 'out'))).toEqual([]);

  const job = await app.admin.ok.post('/admin/dataset_exports', {});
  expect((await fetch(job.url.replace('expires=', 'expires=1'))).status).toBe(403);
  await expect(fetch(job.url).then((response) => response.arrayBuffer())).rejects.toThrow();
  expect(await app.admin.ok.get(`/admin/dataset_exports/${job.id}`)).toMatchObject({
    state: 'failed',
    error: message,
  });
});

test.skipIf(!hasDatasets)(
  'Hugging Face datasets loads it, however the values of a column differ by split',
  async () => {
    await app.admin.ok.post('/category', { name: '2024-01-01' });
    const unusual = await approved({
      contributor: 'one',
      // It is too short for a loudness, and too quiet for any level.
      audio: encodeWav([new Float32Array(80)], 8000),
      category: '2024-01-01',
      external_id: '2024-01-01T10:00:00Z',
      name: '2024-01-01 10:00',
      submission_metadata: { license: '2024-01-01' },
    });
    const usual = await approved({
      audio: flac,
      name: 'tone.flac',
    });
    const choice = { split: [50, 0, 50], seed: '', source_names: true, free_metadata: true };
    while (new Set((await download(choice)).rows.map((row) => row.split)).size < 2) choice.seed += 'x';
    await save('folder', choice);

    const splits = await loadWithDatasets(path.join(app.backend.data, 'out/folder'));
    expect(Object.keys(splits)).toEqual(['train', 'test']);
    const rowOf = ({ id }) => [...splits.train, ...splits.test].find((row) => row.id === id);
    expect(rowOf(unusual)).toMatchObject({
      audio: { sample_rate: 8000, channels: 1, samples: 80 },
      peak_dbfs: -200,
      rms_dbfs: -200,
      loudness_lufs: -70,
      label: '2024-01-01 ',
      external_id: '2024-01-01T10:00:00Z ',
      original_name: '2024-01-01 10:00 ',
    });
    const { sample_rate, channels, peak_dbfs } = usual.analysis;
    expect(rowOf(usual)).toMatchObject({
      audio: { sample_rate, channels },
      peak_dbfs,
      external_id: '',
      original_name: 'tone.flac',
      contributor: '',
    });
  },
);
