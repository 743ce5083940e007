import { TZDate } from '@date-fns/tz';
import { format } from 'date-fns';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInstant } from '../../../server/manifests/dates.ts';
import { RowProblem } from '../../../server/manifests/plan.ts';

const runs = { seed: 20261225, numRuns: 2000 };
const context = (options) => ({ notes: new Set(), orders: new Map(), ...options });

const zones = fc.constantFrom(
  'UTC',
  'America/New_York',
  'Asia/Kathmandu',
  'Pacific/Kiritimati',
  'America/St_Johns',
);
const instants = fc
  .integer({ min: 1_000_000_000, max: 2_000_000_000 })
  .map((seconds) => new Date(1000 * seconds));
const spellings = fc.constantFrom(
  "yyyy-MM-dd'T'HH:mm:ssXXX",
  "yyyyMMdd'T'HHmmssXX",
  'yyyy/MM/dd HH:mm:ss.SSS xx',
  'EEE, d MMM yyyy HH:mm:ss xx',
  "EEE MMM dd yyyy HH:mm:ss 'GMT'xx",
  "MMMM do, yyyy 'at' h:mm:ss a xxx",
  't',
  'T',
);
const written = fc
  .tuple(instants, zones, spellings)
  .map(([instant, zone, spelling]) => ({ instant, text: format(new TZDate(instant, zone), spelling) }));

test('an instant reads the same in every spelling and zone', () => {
  fc.assert(
    fc.property(written, zones, ({ instant, text }, timeZone) => {
      expect(readInstant(text, context({ timeZone }))).toBe(instant.toISOString());
    }),
    runs,
  );
});

test.each(['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'])('reads every month name in %s', (language) => {
  for (const month of ['long', 'short'] as const) {
    const names = new Intl.DateTimeFormat(language, {
      day: 'numeric',
      month,
      year: 'numeric',
      timeZone: 'UTC',
    });
    for (let index = 0; index < 12; index++) {
      const day = new Date(Date.UTC(2026, index, 14));
      expect(readInstant(names.format(day), context({}))).toBe(day.toISOString());
    }
  }
});

test('a day in numbers is read right with its order, and without it is read right or refused', () => {
  const formats = {
    dmy: ['d/M/yy', 'dd.MM.yyyy'],
    mdy: ['M/d/yy', 'MM-dd-yyyy'],
    ymd: ['yy/MM/dd', 'yy-M-d'],
  };
  const orders = fc.constantFrom('dmy', 'mdy', 'ymd');
  fc.assert(
    fc.property(instants, orders, fc.nat(1), (instant, dateOrder, style) => {
      const text = format(new TZDate(instant, 'UTC'), formats[dateOrder][style]);
      const midnight = `${instant.toISOString().slice(0, 10)}T00:00:00.000Z`;
      expect(readInstant(text, context({ dateOrder }))).toBe(midnight);
      let read;
      try {
        read = readInstant(text, context({}));
      } catch (error) {
        return void expect(error.message).toMatch(new RegExp(`ambiguous.*${dateOrder}`));
      }
      expect(read).toBe(midnight);
    }),
    { ...runs, numRuns: 500 },
  );
});

test('a damaged date gives a time that can be stored, or a short refusal that names the column', () => {
  const junk = fc.oneof(
    fc.string({ unit: fc.constantFrom(...'0123456789 :.,/+-TZapm(−０٣\0'), maxLength: 3 }),
    fc.constantFrom('9'.repeat(40), ' '.repeat(100_000), '(1'.repeat(30)),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), junk), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(written, edits, zones, ({ text }, changes, timeZone) => {
      const letters = [...text];
      for (const [at, cut, put] of changes) letters.splice(at % (letters.length + 1), cut, put);
      let read;
      try {
        read = readInstant(letters.join(''), context({ timeZone }));
      } catch (error) {
        expect(error).toBeInstanceOf(RowProblem);
        return void expect(error.message).toMatch(/^submitted_at .{1,300}$/s);
      }
      expect(read).toMatch(/^(1[89]|2[0-2])\d\d-\d\d-\d\dT[\d:.]{12}Z$/);
    }),
    runs,
  );
});
