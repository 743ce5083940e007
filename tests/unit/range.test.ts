import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRange } from '../../server/http/range.ts';

test('whatever the header holds, a range lies inside the file', () => {
  const piece = fc.oneof(
    fc.constantFrom('-', ',', ' ', '', '9'.repeat(400), '1e3', '0'),
    fc.nat(2000).map(String),
    fc.string(),
  );
  let ranges = 0;
  fc.assert(
    fc.property(piece, piece, fc.nat(1000), (first, last, size) => {
      const range = parseRange(`bytes=${first}-${last}`, size);
      if (!range || range === 'unsatisfiable') return;
      ranges += 1;
      expect(
        Number.isInteger(range.start) && 0 <= range.start && range.start <= range.end && range.end < size,
      ).toBe(true);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(ranges).toBeGreaterThan(100);
});

test.each([
  ['bytes=-0', 'unsatisfiable'],
  ['bytes=100-', 'unsatisfiable'],
  ['bytes=-500', { start: 0, end: 99 }],
  ['bytes=5-2', null],
  ['bytes=0-1,5-6', null],
])('%s of 100 bytes is %j', (header, range) => expect(parseRange(header, 100)).toEqual(range));
