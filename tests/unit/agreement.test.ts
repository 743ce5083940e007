import { expect, test } from 'vitest';
import { krippendorffAlpha, shareWithInterval } from '#contract/agreement';

// Four observers and twelve units, with gaps: the worked example for nominal data in
// K. Krippendorff, "Computing Krippendorff's Alpha-Reliability" (2011).
test("alpha is 0.743 on Krippendorff's own example", () => {
  const observers = ['123321412...', '1233224125.3', '.3332342251.', '12332441251.'];
  const units = [...observers[0]].map((_, unit) => ({
    values: observers.map((row) => row[unit]).filter((value) => value !== '.'),
    times: 1,
  }));
  expect(krippendorffAlpha(units)).toBeCloseTo(0.743, 3);
});

test('alpha is 1 for full agreement, and undefined where every value is the same', () => {
  const same = (value) => ({ values: [value, value], times: 5 });
  expect([
    krippendorffAlpha([same('a'), same('b')]),
    krippendorffAlpha([same('a')]),
    krippendorffAlpha([]),
  ]).toEqual([1, null, null]);
});

test.each([
  [8, 10, 49.02, 94.33],
  [0, 10, 0, 27.75],
  [10, 10, 72.25, 100],
])('%i of %i has the Wilson interval %d to %d', (count, total, low, high) => {
  expect(shareWithInterval(count, total)).toMatchObject({
    low: expect.closeTo(low, 1),
    high: expect.closeTo(high, 1),
  });
});
