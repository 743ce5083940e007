import { expect, test } from 'vitest';
import { clips } from './fixture.ts';

const bytes = (category: string) => Buffer.from(`file,category\na.wav,${category}`, 'latin1');

test('what is not UTF-8 is Windows-1252, with a note that names the flag', async () => {
  const { rows, notes } = await clips(['a.wav']).plan(bytes('Jos\xe9 \x80'));
  expect(rows).toMatchObject([{ fields: { category: 'José €' } }]);
  expect(notes).toEqual([expect.stringMatching(/Windows-1252.*--encoding/)]);
});

test.each([
  ['shift_jis', '\x8c\xa2', '犬'],
  ['windows-1251', '\xef\xb8\xf1', 'пёс'],
  ['latin1', '\xe9', 'é'],
])('--encoding %s', async (encoding, written, category) => {
  const plan = await clips(['a.wav']).plan(bytes(written), { encoding });
  expect(plan).toMatchObject({ rows: [{ fields: { category } }], notes: [] });
});

test('a byte order mark overrules the flag, and HTML in a cell decides nothing', async () => {
  const { read } = clips();
  expect(await read('\uFEFFfile,category\na.wav,é', { encoding: 'koi8-r' })).toEqual([
    [2, 'a.wav', { category: 'é' }],
  ]);
  const category = '<meta charset=koi8-r>é';
  expect(await read(`file,category\na.wav,${category}`)).toEqual([[2, 'a.wav', { category }]]);
});

test.each([
  [Buffer.from('file\na.wav', 'utf16le'), undefined, '--encoding'],
  [Buffer.from('\nfile\na.wav', 'utf16le'), undefined, '--encoding'],
  [bytes('Jos\xe9'), 'utf-8', '--encoding'],
  [bytes('Dog'), 'klingon', 'knows no encoding "klingon"'],
  [bytes('Dog'), 'iso-2022-kr', 'knows no encoding'],
])('refuses bytes that it would misread (%#)', async (content, encoding, cause) => {
  await expect(clips().plan(content, { encoding })).rejects.toThrow(cause);
});
