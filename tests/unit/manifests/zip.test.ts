import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { withTempDir } from '../../../server/files/tempFiles.ts';
import { zipStream } from '../../../server/files/zip/write.ts';
import { withFolder } from '../../../server/manifests/openFolder.ts';
import { tone } from '../../support/client.ts';
import { zipOf } from '../../support/deliveries.ts';
import { clips, planOf } from './fixture.ts';

function saved(zip) {
  const path = join(clips([]).base, 'batch.zip');
  writeFileSync(path, zip);
  return path;
}
const empty = (...names) => Object.fromEntries(names.map((name) => [name, 'x']));
const read = async (zip, options?) =>
  (await planOf(saved(zip), options)).rows.map((row) => [
    row.file,
    'error' in row ? row.error : row.fields.category,
  ]);

/** Changes the first entry of a ZIP's directory, which is given to `change` from its start on. */
function withEntry(zip, change) {
  change(zip.subarray(zip.indexOf('PK\x01\x02')));
  return zip;
}

/** A ZIP whose one name is these bytes, in no stated encoding. */
function withRawName(bytes) {
  const standIn = 'n'.repeat(bytes.length);
  const zip = zipOf({ [standIn]: 'x' });
  for (let at; (at = zip.indexOf(standIn)) >= 0;) zip.set(bytes, at);
  return zip;
}

test.each([
  ['an enclosing folder', { 'b/list.csv': 'file,label\ndogs/1.wav,Bark', ...empty('b/dogs/1.wav') }],
  ['two of them', { 'a/b/list.csv': 'file,label\ndogs/1.wav,Bark', ...empty('a/b/dogs/1.wav') }],
  ['paths that start with it', { 'b/list.csv': 'file,label\nb/dogs/1.wav,Bark', ...empty('b/dogs/1.wav') }],
  ['paths from another machine', { 'list.csv': 'file,label\n/tmp/dogs/1.wav,Bark', ...empty('dogs/1.wav') }],
  [
    "macOS's clutter",
    {
      'b/list.csv': 'file,label\n1.wav,Bark',
      ...empty('b/', 'b/dogs/1.wav', 'b/.DS_Store', '__MACOSX/b/._list.csv'),
    },
  ],
  [
    "Windows's backslashes, and Excel's lock file",
    {
      'b\\list.csv': 'file,label\ndogs\\1.wav,Bark',
      ...empty('b\\dogs\\', 'b\\dogs\\1.wav', 'b\\~$list.xlsx'),
    },
  ],
  ['names that start at a root', { '/list.csv': 'file,label\ndogs/1.wav,Bark', ...empty('C:\\dogs\\1.wav') }],
  [
    'a manifest among other tables',
    { 'manifest.csv': 'file,label\n1.wav,Bark', ...empty('costs.csv', 'dogs/1.wav') },
  ],
])('a ZIP with %s reads like a clean one', async (_, files) => {
  expect(await read(zipOf(files))).toEqual([['dogs/1.wav', 'Bark']]);
});

test("without a table, folders name the categories, and a data set's own files describe it", async () => {
  expect(await read(zipOf({ ...empty('Knock/1.wav', 'Knock/notes.txt'), 'Knock/take': tone() }))).toEqual([
    ['1.wav', 'Knock'],
    ['take', 'Knock'],
  ]);
  const release = { 'ATTRIBUTION.csv': 'id', 'train/metadata.jsonl': '{"file_name":"1.wav","label":"Bark"}' };
  expect(await read(zipOf({ ...release, ...empty('train/1.wav') }))).toEqual([['train/1.wav', 'Bark']]);
});

test('of several tables none is guessed', async () => {
  const zip = zipOf({
    'a.csv': 'file,label\n1.wav,A',
    'b.csv': 'file,label\n1.wav,B',
    ...empty('dogs/1.wav'),
  });
  await expect(read(zip)).rejects.toThrow('There are several tables: "a.csv", "b.csv".');
  expect(await read(zip, { manifest: 'b.csv' })).toEqual([['dogs/1.wav', 'B']]);
  expect(await read(zip, { manifest: false })).toEqual([['dogs/1.wav', 'dogs']]);
});

test.each([
  ['canción.wav', Buffer.from('canción.wav'.normalize('NFD')), undefined],
  ['Ão niño.wav', Buffer.from('\xc7o ni\xa4o.wav', 'latin1'), undefined],
  // The second byte of this character is a backslash.
  ['表.wav', Buffer.from('\x95\x5c.wav', 'latin1'), 'shift_jis'],
])('the name %s is read from a ZIP that states no encoding', async (name, bytes, zipEncoding) => {
  expect(await read(withRawName(bytes), { zipEncoding })).toEqual([[name, 'batch']]);
});

test('ZIP64 is read, and a changed byte is noticed', async () => {
  const content = Buffer.from(tone());
  const zip = await withTempDir(clips([]).base, (temp) =>
    buffer(zipStream([{ name: '1.wav', content }], temp, new Date(), 0)),
  );
  const unpack = () =>
    withFolder(saved(zip), { notes: new Set() }, (folder) => buffer(folder.open('1.wav').content()));
  expect(await unpack()).toEqual(content);
  zip[500] ^= 1;
  await expect(unpack()).rejects.toThrow('The file is damaged in the ZIP (it fails its checksum).');
});

test('an entry cannot give more than it declares', async () => {
  const zip = withEntry(zipOf({ '1.wav': Buffer.alloc(2 ** 20) }), (entry) => entry.writeUInt32LE(100, 24));
  const unpack = withFolder(saved(zip), { notes: new Set() }, (folder) =>
    buffer(folder.open('1.wav').content()),
  );
  await expect(unpack).rejects.toThrow('too many bytes');
});

test('a link, and a name that is there twice, fail alone', async () => {
  const link = withEntry(zipOf(empty('1.wav')), (entry) => entry.writeUInt32LE(0xa1ff0000, 38));
  expect(await read(link)).toEqual([['1.wav', '"1.wav" is a link, not a file.']]);
  expect(await read(zipOf(empty('1.wav', './1.wav', '2.wav')))).toEqual([
    ['1.wav', '"1.wav" is in the archive more than once.'],
    ['2.wav', 'batch'],
  ]);
});

function bomb() {
  const zip = zipOf(empty(...Array.from({ length: 6 }, (_, n) => `${n}.wav`)));
  for (let at = 0; (at = zip.indexOf('PK\x01\x02', at + 1)) >= 0;) zip.writeUInt32LE(4e9, at + 24);
  return zip;
}

test.each([
  ['leads outside the archive', () => zipOf(empty('a/../../1.wav'))],
  ['leads outside the archive', () => zipOf(empty('..\\1.wav'))],
  ['protected by a password', () => withEntry(zipOf(empty('1.wav')), (entry) => (entry[8] |= 1))],
  ['compressed with Deflate64', () => withEntry(zipOf(empty('1.wav')), (entry) => (entry[10] = 9))],
  ['is not a ZIP, or its end is missing', () => zipOf(empty('1.wav')).subarray(0, 60)],
  ['is not a ZIP, or its end is missing', () => Buffer.alloc(0)],
  ['Unpacked, the ZIP holds more than 20 GB', bomb],
])('a ZIP is refused whole: %s', async (message, make) => {
  await expect(read(make())).rejects.toThrow(message);
});

test('too many entries are refused by their count, before any is read', async () => {
  const entries = [{ name: '1.wav', content: Buffer.from('x') }];
  const zip = await withTempDir(clips([]).base, (temp) => buffer(zipStream(entries, temp, new Date(), 0)));
  zip.writeBigUInt64LE(100_001n, zip.indexOf('PK\x06\x06') + 32);
  await expect(read(zip)).rejects.toThrow('The ZIP has more than 100,000 entries.');
});
