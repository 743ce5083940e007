import { TZDate } from '@date-fns/tz';
import { format } from 'date-fns';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readInstant } from '../../../server/manifests/dates.ts';
import { RowProblem } from '../../../server/manifests/plan.ts';

const runs = { seed: 20261225, numRuns: 2000 };
const context = (options) => ({ notes: new Set(), ...options });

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
