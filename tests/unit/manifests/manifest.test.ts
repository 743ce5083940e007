import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clips } from './fixture.ts';

const saying = (text: string) => expect.stringContaining(text);
const dog = { category: 'Dog' };

test.each([
  ['sep= line', 'sep=;\r\nfile;category\r\na.wav;Dog', 3],
  ['title and blank rows', 'Clips, March\n\n,\nFile Name,LABEL\n,\na.wav,Dog\n\n', 6],
  ['title that looks like a header', 'File,export.csv\nfile,category\na.wav,Dog', 3],
  ['padding and empty columns', ', file ,category,,\n, "a.wav" , Dog ,,', 2],
  ['trailing separator', 'file,category\na.wav,Dog,', 2],
  ['repeated header', 'file|category\nFile|Category\na.wav|Dog', 3],
  ['comments', '# clips\nfile,category\n# first\na.wav,Dog', 4],
  ['empties', 'file,category,company,submitted-at,AI Confidence\na.wav,Dog,N/A,-,NaN', 2],
  ['Markdown fence', '```csv\nfile,category\na.wav,Dog\n```\n', 3],
  ['NaN and a trailing comma', '{"file":"a.wav","category":"Dog","ai_confidence":NaN,}', 1],
  ['JSON5', "// clips\n[{file: 'a.wav', /* } */ category: 'Dog'}]", 2],
  ['a list of one label', '{"file":"a.wav","labels":["Dog"]}', 1],
  ['more empty columns than the limit', `file,category${','.repeat(1500)}\na.wav,Dog${','.repeat(1500)}`, 2],
  ['JSON Lines', '\n{"Path":"a.wav","label":"Dog","company":null}\n', 2],
  ['JSON array', '[\n  {\n    "file": "a.wav",\n    "category": "Dog"\n  }\n]', 2],
])('%s', async (_, text, line) => {
  expect(await clips().read(text)).toEqual([[line, 'a.wav', dog]]);
});

test('reads every field, and keeps other columns as text', async () => {
  const { dir, plan } = clips(['a.wav', '1.jpg', '2.jpg']);
  const { rows } = await plan(
    'file,images,external_id,device_info,submission_metadata,Take No,__proto__,x,x\n' +
      'a.wav,1.jpg; 2.jpg,007,"{""os"":""iOS""}","{""n"":1}",03,p,4,5\n' +
      'a.wav,"[""2.jpg""]",,Pixel,,,,,',
  );
  const metadata = JSON.parse('{"n":1,"Take No":"03","__proto__":"p","x":"4","x (column 9)":"5"}');
  expect(rows.map((row) => 'fields' in row && [row.images, row.fields])).toEqual([
    [
      [join(dir, '1.jpg'), join(dir, '2.jpg')],
      { category: 'clips', external_id: '007', device_info: { os: 'iOS' }, submission_metadata: metadata },
    ],
    [[join(dir, '2.jpg')], { category: 'clips', device_info: 'Pixel' }],
  ]);
});

test.each([
  ['gone.wav,Dog', 'not found'],
  ['b.wav', 'no category'],
  ['b.wav,Dog,big', '3 cells'],
  ['b.wav,Dog,', '3 cells'],
  ['b.wav,', 'no category'],
  [',Dog', 'no file'],
])('the bad row %s costs only itself', async (bad, cause) => {
  expect(await clips().read(`file,category\na.wav,"Dog\n"\n${bad}\nc.wav,"Dog"`)).toEqual([
    [2, 'a.wav', dog],
    [4, expect.any(String), saying(cause)],
    [5, 'c.wav', dog],
  ]);
});

test('a row may leave off its last, empty cells', async () => {
  expect(await clips().read('file,category,contributor,place\na.wav,Dog\nb.wav,Dog,,')).toEqual([
    [2, 'a.wav', dog],
    [3, 'b.wav', dog],
  ]);
});

test('a cell may span lines in a short row, and beside a name without an extension', async () => {
  const { rows } = await clips().plan(
    'file,note,label,place\na.wav,"one\ntwo",Dog\nb,"one\nor two, three, four",Dog,',
  );
  expect(rows).toMatchObject([
    { line: 2, fields: dog },
    { line: 4, fields: dog },
  ]);
});

test('quotes that do not enclose a cell are text', async () => {
  expect(await clips().read('file,category\nc.wav,Vinyl 12"\na.wav,"Big" dog')).toEqual([
    [2, 'c.wav', { category: 'Vinyl 12"' }],
    [3, 'a.wav', { category: '"Big" dog' }],
  ]);
});

test.each([
  ['at the end', 'a.wav,"Dog\n"\n\nb.wav,"Dog\nc.wav,Dog', 5],
  ['before a quoted cell', 'a.wav,Dog\nb.wav,"Dog\nc.wav,"Dog"', 3],
  ['before a second stray quote', 'a.wav,"Dog\nb.wav,Dog\nc.wav,Vinyl 12"', 2],
  ['among names without an extension', '\na,"Dog\nb,Dog\nc,Vinyl 12"', 3],
])('an unclosed quote %s refuses a CSV by its line', async (_, rows, line) => {
  await expect(clips().plan(`file,category\n${rows}`)).rejects.toThrow(`A quote opens on line ${line} `);
});

test.each(['\t', '|'])('with the separator %j, an unclosed quote is text', async (separator) => {
  const text = 'file,category\na.wav,"Dog\nb.wav,"Dog"\nc.wav,Vinyl 12"'.replaceAll(',', separator);
  expect(await clips().read(text)).toEqual([
    [2, 'a.wav', { category: '"Dog' }],
    [3, 'b.wav', dog],
    [4, 'c.wav', { category: 'Vinyl 12"' }],
  ]);
});

test.each(['{"file":"b.wav"', '{"file":"b.wav', '{file 1}', '7'])(
  'broken JSON %s costs one row',
  async (bad) => {
    const good = '{"file":"a.wav","category":"Dog"}';
    for (const text of [`${good}\n${bad}\n${good}`, `[${good},\n${bad},\n${good}]`]) {
      expect(await clips().read(text)).toEqual([
        [1, 'a.wav', dog],
        [2, '', saying('JSON')],
        [3, 'a.wav', dog],
      ]);
    }
  },
);

test.each([
  '{"file":"a.wav","category":"Dog","serial":12345678901234567891}',
  '{"file":"a.wav","category":"Dog","submission_metadata":{"serial":12345678901234567891,}}',
  "{file:'a.wav',category:'Dog',submission_metadata:{serial:'12345678901234567891'}}",
  'file,category,submission_metadata\na.wav,Dog,"{""serial"": 12345678901234567891}"',
])('keeps every digit of a long number (%#)', async (text) => {
  const [[, , fields]] = await clips().read(text);
  expect(fields.submission_metadata).toEqual({ serial: '12345678901234567891' });
});

test.each([
  ['{"file":"a.wav","external_id":1.2345678901234567e19}', 'too long'],
  ['file,external_id\na.wav,1.23457E+15', 'rounded'],
  [`{"file":"a.wav","x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'nested'],
  ['file,submission_metadata\na.wav,[1]', 'JSON object'],
])('refuses a value it cannot keep (%#)', async (text, cause) => {
  expect((await clips().plan(text)).rows).toMatchObject([{ error: saying(cause) }]);
});

test.each([
  ['', 'empty'],
  ['name,category\na.wav,Dog', 'no file column'],
  ['{"name":"a.wav"}', 'no file column'],
  [`file${',x'.repeat(1000)}\na.wav`, 'more than 1,000 columns'],
  ['file,File\na.wav,b.wav', 'twice'],
  ['PK\x03\x04sheet', 'workbook'],
  ['RIFF\0\0\0\0WAVE', 'not a text file'],
  [`file,x\n${'a","\n'.repeat(20_000)}`, 'quote opens on line 2'],
  [`file\n${'\n'.repeat(2_000_001)}`, 'more than 2,000,000 lines'],
])('refuses an unusable manifest (%#)', async (text, cause) => {
  await expect(clips().plan(text)).rejects.toMatchObject({ kind: 'invalid', message: saying(cause) });
});

test('refuses too many rows at once, also where they are shorter than the header', async () => {
  const text = `file,category,place\n${'a.wav,"Dog"\n'.repeat(600_000)}`;
  const started = performance.now();
  await expect(clips().plan(text)).rejects.toThrow('more than 500,000 rows');
  expect(performance.now() - started).toBeLessThan(8000);
});

test('a JSON row may not leave out the category that the others have', async () => {
  expect(await clips().read('{"file":"a.wav","label":"NaN,]",}\n{"file":"b.wav"}')).toEqual([
    [1, 'a.wav', { category: 'NaN,]' }],
    [2, 'b.wav', saying('no category')],
  ]);
});
