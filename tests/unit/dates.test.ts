import fc from 'fast-check';
import { expect, test } from 'vitest';
import { presetDays, dateRangeOf, startOfDay } from '#contract/dates';
import { ratePair } from '#contract/rates';

test.each([
  ['today', '2026-03-31', '2026-03-31'],
  ['yesterday', '2026-03-30', '2026-03-30'],
  ['last_7_days', '2026-03-25', '2026-03-31'],
  ['last_30_days', '2026-03-02', '2026-03-31'],
  ['last_month', '2026-02-01', '2026-02-28'],
])('on 31 March, %s is %s to %s', (preset, ...days) =>
  expect(presetDays(preset, '2026-03-31')).toEqual(days),
);

test.each([
  ['America/New_York', '2026-03-08', 23],
  ['America/New_York', '2026-11-01', 25],
  ['America/Havana', '2026-03-08', 23],
  ['America/Havana', '2026-11-01', 25],
  ['America/Santiago', '2026-09-06', 23],
  ['America/Santiago', '2026-04-04', 25],
  ['Australia/Lord_Howe', '2026-10-04', 23.5],
])('in %s, %s has %d hours', (zone, day, hours) => {
  const { from, to } = dateRangeOf({ start_date: day, end_date: day }, new Date(), zone);
  expect((to - from) / 3_600_000).toBe(hours);
});

test('a day starts at its first instant, in every zone', () => {
  const instants = fc.date({ min: new Date('2015-01-01'), max: new Date('2030-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(fc.constantFrom(...Intl.supportedValuesOf('timeZone')), instants, (timeZone, instant) => {
      const dayAt = new Intl.DateTimeFormat('sv', { timeZone }).format;
      const start = startOfDay(dayAt(instant), timeZone);
      expect(dayAt(start)).toBe(dayAt(instant));
      expect(dayAt(start - 1) < dayAt(instant)).toBe(true);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

test('a pair of rates sums to 100', () => {
  expect([ratePair(0, 0), ratePair(1, 7), ratePair(2, 1)]).toEqual([
    null,
    { approved: 13, rejected: 87 },
    { approved: 67, rejected: 33 },
  ]);
});
