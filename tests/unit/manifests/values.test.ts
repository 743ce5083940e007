import { expect, test } from 'vitest';
import type { PlanOptions } from '../../../server/manifests/plan.ts';
import { clips } from './fixture.ts';

async function cell(column: string, value: string, options?: PlanOptions) {
  const [row] = (await clips().plan(`file\t${column}\na.wav\t${value}`, options)).rows;
  return row && ('error' in row ? row.error : (row.fields.submitted_at ?? row.fields.ai_confidence));
}

test.each([
  '2026-03-14T15:30:00Z',
  '2026-03-14 15:30',
  '2026-03-14T21:00:00.000+05:30',
  '2026-03-14 10:30:00-05',
  '2026-03-14 21:00:00 +0530',
  '2026-03-14 21:00:00+530',
  '2026:03:14 15:30:00',
  '20260314T153000Z',
  '14.03.2026 15.30',
  '3/14/26 15:30',
  '3/14/2026 3:30\u202fPM',
  'March 14th, 2026 at 3:30 p.m.',
  '14-Mar-26 15:30',
  '14. März 2026 15:30',
  'Sat, 14 Mar 2026 15:30:00 GMT',
  'Sat Mar 14 15:30:00 UTC 2026',
  'Sat Mar 14 2026 16:30:00 GMT+0100 (Central European Standard Time)',
  '46095,6458333',
  '1773502200',
  '1773502200000',
])('reads the date %s', async (written) => {
  expect(await cell('submitted_at', written)).toBe('2026-03-14T15:30:00.000Z');
});

test.each<[string, PlanOptions, string]>([
  ['03/04/2026', { dateOrder: 'dmy' }, '2026-04-03T00:00'],
  ['03/04/2026', { dateOrder: 'mdy' }, '2026-03-04T00:00'],
  ['04/04/2026 12:05 AM', {}, '2026-04-04T00:05'],
  ['2026-07-01 12:00', { timeZone: 'America/New_York' }, '2026-07-01T16:00'],
  ['2026-07-01T12:00Z', { timeZone: 'America/New_York' }, '2026-07-01T12:00'],
  ['2026-11-01 01:30', { timeZone: 'America/New_York' }, '2026-11-01T05:30'],
  ['2026-03-08 02:30', { timeZone: 'America/New_York' }, '2026-03-08T07:30'],
  ['03/04/2026', {}, '"03/04/2026" is ambiguous. Write it as ISO (YYYY-MM-DD), or pass --date-order dmy|mdy'],
  ['03.04.2026', {}, 'ambiguous'],
  ['26-03-04', {}, 'ambiguous'],
  ['25/03/14', {}, 'is ambiguous. Write it as ISO (YYYY-MM-DD), or pass --date-order dmy|ymd'],
  ['25/03/14', { dateOrder: 'dmy' }, '2014-03-25'],
  ['25/03/14', { dateOrder: 'ymd' }, '2025-03-14'],
  ['25/03/70', {}, '1970-03-25'],
  ['25/03/69', {}, '2069-03-25'],
  ['20251', {}, 'day number before 1990'],
  ['32874', {}, '1990-01-01'],
  ['14 j 2026', {}, 'not a date'],
  ['14/03/2026', { dateOrder: 'mdy' }, 'does not fit'],
  ['2026-02-30', {}, 'not a date'],
  ['2026', {}, 'not a date'],
  ['2026-03-14 25:00', {}, 'does not exist'],
  ['2026-03-14 10:00 CST', {}, 'abbreviation'],
])('%s with %j gives %s', async (written, options, expected) => {
  expect(await cell('submitted_at', written, options)).toContain(expected);
});

test('a column that mixes day-first with month-first dates is refused, with a line of each', async () => {
  const text = 'file,submitted_at\na.wav,14/03/2026\nb.wav,2026-03-15\nc.wav,3/16/2026';
  await expect(clips().plan(text)).rejects.toThrow(/day first on line 2 .* month first on line 4/);
  const { rows } = await clips().plan(text, { dateOrder: 'dmy' });
  expect(rows.map((row) => 'error' in row)).toEqual([false, false, true]);
});

test.each([
  ['ai_confidence', '0,87', 0.87],
  ['ai_confidence', '8,7 %', 0.087],
  ['ai_confidence', '8.7E-01', 0.87],
  ['ai_confidence', '0', 0],
  ['AI confidence (%)', '1', 0.01],
  ['ai_confidence', '87', expect.stringContaining('add %')],
  ['ai_confidence', '-0.1', expect.stringContaining('between')],
  ['ai_confidence', '0x1', expect.stringContaining('not a number')],
])('%s of %s', async (column, written, expected) => {
  expect(await cell(column, written)).toEqual(expected);
});
