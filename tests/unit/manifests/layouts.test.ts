import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { looksLikeList } from '../../../server/manifests/plan.ts';
import { refuseRepeats } from '../../../server/manifests/planImport.ts';
import { clips, outcome, planOf } from './fixture.ts';

const saying = (text: string) => expect.stringContaining(text);

test.each([
  ['ESC-50', 'filename,fold,target,category\n1-1-A-0.wav,1,0,dog', 'audio/1-1-A-0.wav'],
  ['UrbanSound8K', 'slice_file_name,fold,classID,class\n1-3-0-0.wav,5,3,dog', 'audio/fold5/1-3-0-0.wav'],
  ['FSD50K', 'fname,labels,mids,split\n64760,dog,/m/0bt9lr,train', 'dev_audio/64760.wav'],
  ['DCASE', 'filename\tonset\toffset\tevent_label\nY1.wav\t0\t1\tdog', 'audio/Y1.flac'],
  ['AudioSet', '# Segments\n# YTID, start_seconds, positive_labels\n--PJH, 30.000, "dog"', '--PJH.wav'],
  ['NeMo', '{"audio_filepath": "/no/such/an4/wav/1.wav", "duration": 1.0, "label": "dog"}', 'wav/1.wav'],
  ['a list made on Windows', 'path,label\nC:\\Users\\Ann\\clips\\wav\\1.wav,dog', 'wav/1.wav'],
])('reads the layout of %s', async (_, text, file) => {
  expect((await clips([file]).plan(text)).rows).toMatchObject([{ file, fields: { category: 'dog' } }]);
});

test('a name is never matched to a file in another folder, or to one of several', async () => {
  const { read } = clips(['cats/1.wav', 'cats/2.wav', 'dogs/2.wav', '3.wav', '4.wav', '4.mp3', '5.txt']);
  expect(await read('file\ndogs/1.wav\nbirds/1.wav\n2.wav\ndogs/3.wav\n4\n4.mp3\n5\n../3.wav')).toEqual([
    [2, 'dogs/1.wav', saying('not found')],
    [3, 'birds/1.wav', saying('not found')],
    [4, '2.wav', saying('several files: "cats/2.wav", "dogs/2.wav"')],
    [5, 'dogs/3.wav', saying('not found')],
    [6, '4', saying('several')],
    [7, '4.mp3', { category: 'clips' }],
    [8, '5', saying('not found')],
    [9, '../3.wav', saying('outside')],
  ]);
});

test("a subfolder that is imported with its parent's manifest takes only its own rows", async () => {
  expect(
    await clips(['1.wav']).read('file,category\ndogs/1.wav,Dog\nclips/1.wav,Clip\n/no/such/1.wav,Cat'),
  ).toEqual([
    [2, 'dogs/1.wav', saying('not found')],
    [3, '1.wav', { category: 'Clip' }],
    [4, '/no/such/1.wav', saying('not found')],
  ]);
});

test('--sheet is never ignored in silence', async () => {
  const { dir, plan } = clips(['a.wav']);
  await expect(planOf(dir, { sheet: 'March' })).rejects.toThrow('--sheet needs a manifest');
  expect((await plan('file,category\na.wav,Dog', { sheet: 'March' })).notes).toEqual([
    saying('--sheet was not used'),
  ]);
});

test.runIf(process.platform === 'linux')(
  'a name as it is on disk finds that file among any others',
  async () => {
    const name = fc
      .tuple(
        fc.constantFrom('', 'x/', 'X/', ' x/', 'y/x/'),
        fc.constantFrom('a', ' a', 'A', 'é', 'e\u0301', '.a'),
        fc.constantFrom('.wav', '.WAV', '.mp3', '.wav ', ''),
      )
      .map((parts) => parts.join(''));
    const property = fc.asyncProperty(
      fc.uniqueArray(name, { minLength: 1, size: 'medium' }),
      async (names) => {
        const { dir, plan } = clips(names);
        const { rows } = await plan(['file', ...names].join('\n'));
        expect(rows).toMatchObject(names.map((file) => ({ path: join(dir, file) })));
      },
    );
    await fc.assert(property, { seed: 20261226, numRuns: 40 });
  },
);

test('a manifest may name a file through a linked folder inside', async () => {
  const { dir, read } = clips(['dogs/a.wav']);
  symlinkSync(join(dir, 'dogs'), join(dir, 'pets'));
  expect(await read('file\npets/a.wav')).toEqual([[2, 'pets/a.wav', { category: 'pets' }]]);
});

test('--column chooses a header, shares the file column, and can leave a field without one', async () => {
  const { plan, read } = clips(['a.wav']);
  const text = 'Clip,species,label\na,Wren,x';
  const column = { file: 'clip', external_id: 'Clip', category: 'species' };
  expect(await read(text, { column })).toEqual([
    [2, 'a.wav', { category: 'Wren', external_id: 'a', submission_metadata: { label: 'x' } }],
  ]);
  const { rows, notes } = await plan(text, { column: { file: 'clip', category: '' } });
  expect(rows).toMatchObject([{ fields: { category: 'clips' } }]);
  expect(notes).toContainEqual(expect.stringMatching(/"species", "label".*--column category=/));
  await expect(plan(text)).rejects.toThrow('--column file=HEADER');
  await expect(plan(text, { column: { ...column, company: 'vendor' } })).rejects.toThrow('company=vendor');
});

test('--company and --contributor fill in for rows that name none', async () => {
  const { dir, read } = clips(['a.wav', 'b.wav']);
  const flags = { company: 'Acme', contributor: 'ann' };
  expect(await read('file,contributor\na.wav,bob\nb.wav,N/A', flags)).toMatchObject([
    [2, 'a.wav', { company: 'Acme', contributor: 'bob' }],
    [3, 'b.wav', flags],
  ]);
  expect((await planOf(dir, flags)).rows).toMatchObject([{ fields: flags }, { fields: flags }]);
});

test('content decides what is audio, with a manifest and without', async () => {
  const { dir, plan } = clips(['a.wav'], { take1: 'fLaC....', 'take.002': 'OggS', README: 'Hello' });
  expect((await planOf(dir)).rows.map(({ file }) => file)).toEqual(['a.wav', 'take.002', 'take1']);
  const { notes } = await plan('file,label\ntake1,Dog');
  expect(notes).toEqual(['The manifest leaves out 2 audio files in the folder: "a.wav", "take.002".']);
});

test('a metadata file speaks for its own folder and no other', async () => {
  const { dir } = clips(['train/1.wav', 'train/2.wav', 'test/sub/1.wav', 'cats/1.wav'], {
    'train/metadata.jsonl': '{"file_name":"1.wav","label":"dog"}',
    'test/metadata.csv': 'file_name,label\n1.wav,rain\n2.wav,rain',
    'cats/metadata.csv': 'LJ001|Some words',
  });
  const { rows, notes } = await planOf(dir);
  expect(rows.map(outcome)).toEqual([
    [2, 'test/sub/1.wav', { category: 'rain' }],
    [3, '2.wav', saying('not found')],
    [1, 'train/1.wav', { category: 'dog' }],
    [null, 'cats/1.wav', { category: 'cats' }],
  ]);
  expect(notes).toContainEqual(saying('leaves out 1 audio file in the folder: "train/2.wav"'));
  expect(notes).toContainEqual(saying('Did not use "cats/metadata.csv"'));
});

test('the first row for a file wins, unless a later one has an id of its own', async () => {
  const text = 'file,label,external_id\na.wav,Dog\n./A.wav,Dog\na.wav,Cat\na.wav,Cat,7\na.wav,Rain,7';
  const { rows } = await clips(['a.wav']).plan(text);
  const notes = new Set<string>();
  const errors = refuseRepeats(rows, notes).map((row) => 'error' in row && row.error);
  expect(errors).toEqual([false, false, saying('line 2'), false, saying('line 5')]);
  expect([...notes]).toContainEqual(expect.stringMatching(/line 5.*line 2/));
});

test('tells a list of labels from a name with a comma, and warns of the name', async () => {
  const lists = ['Bark,Dog', 'Bark; Dog', 'Bark|Dog', "['Bark', 'Dog']", '{"a": 1}'];
  expect([...lists, 'Chirp, tweet', 'Dog (small)'].filter(looksLikeList)).toEqual(lists);
  expect((await clips().plan('file,label\na.wav,"Chirp, tweet"')).notes).toContainEqual(
    saying('Chirp, tweet'),
  );
});
