import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clips, outcome, planOf } from './fixture.ts';

const saying = (text: string) => expect.stringContaining(text);

test('without a manifest, the folder holding a file is its category', async () => {
  const clutter = ['.git/x.wav', 'dogs/._b.wav', '__MACOSX/x.wav', 'Thumbs.db'];
  const { dir } = clips(['top.Opus', 'dogs/small/c.m4a', 'dogs/b.WAV', 'notes.txt', ...clutter]);
  const { rows, notes } = await planOf(dir);
  expect(rows.map(outcome)).toEqual([
    [null, 'dogs/b.WAV', { category: 'dogs' }],
    [null, 'dogs/small/c.m4a', { category: 'small' }],
    [null, 'top.Opus', { category: 'clips' }],
  ]);
  expect(notes).toEqual(['Skipped 1 file that is not audio that Earshot reads: "notes.txt".']);
});

test('finds a file however its path is written', async () => {
  const onDisk = 'Dogs/cafe\u0301.wav';
  const { dir, plan } = clips([onDisk]);
  const names = [
    'Dogs\\café.wav',
    './Dogs//café.wav',
    'dogs/CAFÉ.WAV',
    'x/../Dogs/café.wav',
    join(dir, onDisk),
  ];
  const { rows } = await plan(['file', ...names].join('\n'));
  expect(rows).toMatchObject(names.map(() => ({ file: 'Dogs/café.wav', path: join(dir, onDisk) })));
});

test.runIf(process.platform === 'linux')('does not choose between names that differ by case', async () => {
  expect(await clips(['ab.wav', 'AB.wav']).read('file\nAb.wav\nAB.wav')).toEqual([
    [2, 'Ab.wav', saying('several')],
    [3, 'AB.wav', { category: 'clips' }],
  ]);
});

test('no path leaves the folder', async () => {
  const { base, dir, read } = clips(['a.wav']);
  writeFileSync(join(base, 'clips.wav'), '');
  symlinkSync(join(base, 'clips.wav'), join(dir, 'link.wav'));
  symlinkSync(base, join(dir, 'up'));
  symlinkSync(dir, join(dir, 'loop'));
  const names = ['../clips.wav', '..\\clips.wav', join(base, 'clips.wav'), 'link.wav', 'up/clips.wav'];
  expect(await read(['file', ...names].join('\n'))).toEqual(
    names.map((n, i) => [i + 2, n, saying('outside')]),
  );
  expect(await read('file,images\na.wav,../clips.wav')).toEqual([[2, 'a.wav', saying('outside')]]);
  expect((await planOf(dir)).rows.map(outcome)).toEqual([
    [null, 'a.wav', { category: 'clips' }],
    [null, 'link.wav', saying('outside')],
  ]);
});

test('refuses a missing folder and a missing manifest', async () => {
  const { dir } = clips();
  await expect(planOf(join(dir, 'none'))).rejects.toThrow('no folder');
  await expect(planOf(join(dir, 'a.wav'))).rejects.toThrow('not a folder');
  await expect(planOf(dir, { manifest: join(dir, 'none') })).rejects.toThrow('no manifest');
});
