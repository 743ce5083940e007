import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readScoreFile } from '../../../server/manifests/scores.ts';
import { cellXml, rowXml, workbook } from '../../support/workbook.ts';
import { clips } from './fixture.ts';

const saying = (text: string) => expect.stringContaining(text);
const date = (dayNumber: number) => ({ dayNumber });

test('reads dates, numbers, a title and blank rows, and names each row as the sheet does', async () => {
  const Clips = [
    ['Delivery of March'],
    [],
    ['File', 'Label', 'External ID', 'Submitted at', 'AI confidence', 'Born', 'Length'],
    ['a.wav', 'Dog', 123456789012345, date(46095.645833333), 0.87, date(31048), date(0.5)],
    [],
    [7, 'Dog', 2, date(46095)],
    ['b.wav', 'Dog', 1234567890123450000],
    ['b.wav', 'Dog', null, date(20251)],
  ];
  const read = clips(['a.wav', 'b.wav', '7.wav']).read(workbook({ Clips }), { timeZone: 'Europe/Berlin' });
  expect(await read).toEqual([
    [
      4,
      'a.wav',
      {
        category: 'Dog',
        external_id: '123456789012345',
        submitted_at: '2026-03-14T14:30:00.000Z',
        ai_confidence: 0.87,
        submission_metadata: { Born: '1985-01-01', Length: '12:00:00' },
      },
    ],
    [6, '7.wav', { category: 'Dog', external_id: '2', submitted_at: '2026-03-13T23:00:00.000Z' }],
    [7, 'b.wav', saying('rounded')],
    [8, 'b.wav', saying('before 1990')],
  ]);
});

test('reads the one sheet that lists files, and does not choose between two', async () => {
  const { plan, read } = clips();
  const [Notes, March, April] = [[['Read me']], [['file'], ['a.wav']], [['file'], ['b.wav']]];
  expect((await plan(workbook({ Notes, March }))).notes).toContainEqual(saying('the sheet "March"'));
  const both = workbook({ Notes, March, April });
  await expect(plan(both)).rejects.toThrow(/"March", "April" .* --sheet/);
  expect(await read(both, { sheet: 'April' })).toEqual([[2, 'b.wav', { category: 'clips' }]]);
  await expect(plan(both, { sheet: 'May' })).rejects.toThrow('no sheet "May"');
  await expect(plan(workbook({ Notes }))).rejects.toThrow('no file column');
});

test.each([
  ['A', 1_048_576, '500,000 rows'],
  ['XFD', 400_000, '10,000,000 cells'],
])('a stray cell at %s%i is refused before the sheet is filled in', async (column, row, limit) => {
  const Clips = `${rowXml(['file'], 0)}<row r="${row}">${cellXml(1, column + row)}</row>`;
  await expect(clips().plan(workbook({ Clips }))).rejects.toThrow(limit);
});

test('refuses a workbook that is cut off, or in another format', async () => {
  const cut = workbook({ Clips: [['file']] }).subarray(0, 200);
  for (const bytes of [
    cut,
    zipSync({ 'content.xml': strToU8('<a/>') }),
    Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  ])
    await expect(clips().plan(bytes)).rejects.toThrow('Save it as xlsx or CSV');
});

test.each([
  ['B2:B3', [saying('merged down')]],
  ['AA1:AB1', []],
  ['A1:A11', [saying('merged down')]],
])('cells merged over %s', async (range, notes) => {
  const file = workbook(
    {
      Clips: [
        ['file', 'category'],
        ['a.wav', 'Dog'],
      ],
    },
    `<mergeCells><mergeCell ref="${range}"/></mergeCells>`,
  );
  expect((await clips(['a.wav']).plan(file)).notes).toEqual(notes);
});

test.each([
  ['<v/>', [saying('no saved result')]],
  ['<v></v>', [saying('no saved result')]],
  ['', [saying('no saved result')]],
  ['<v>2</v>', []],
])('a formula whose result is "%s"', async (result, notes) => {
  const formula = `<row r="3"><c r="B3"><f>1+1</f>${result}</c></row>`;
  const Clips =
    [
      ['file', 'category'],
      ['a.wav', 'Dog'],
    ]
      .map(rowXml)
      .join('') + formula;
  expect((await clips(['a.wav']).plan(workbook({ Clips }))).notes).toEqual(notes);
});

test.each([
  [5.25, '00:00:05.250'],
  [45_015, '12:30:15'],
  [7, '00:00:07'],
])('a length of %s seconds is kept whole', async (seconds, length) => {
  const Clips = [
    ['file', 'length'],
    ['a.wav', date(Number((seconds / 86_400).toPrecision(15)))],
  ];
  const { rows } = await clips(['a.wav']).plan(workbook({ Clips }));
  expect(rows).toMatchObject([{ fields: { submission_metadata: { length } } }]);
});

test('reads scores from the one sheet that has an id column', async () => {
  const path = join(clips([]).base, 'scores.xlsx');
  const Scores = [['Run 7'], [], ['External ID', 'Score (%)', 'Prediction'], [12, 8.7, 'Dog'], ['b', 140]];
  writeFileSync(path, workbook({ Notes: [['Trained in May']], Scores }));
  expect(await readScoreFile(path, { notes: new Set() })).toEqual([
    { line: 4, external_id: '12', confidence: 0.087, category: 'Dog' },
    { line: 5, error: saying('is not between 0 and 1') },
  ]);
});
