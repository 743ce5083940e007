import fc from 'fast-check';
import { expect, it } from 'vitest';
import { allowedBad, mostBadInLot, passProbability, planSpotCheck } from '#contract/spotCheckPlan';

const seeded = { seed: 12, numRuns: 150 };

function choose(n: number, k: number) {
  let ways = k > n || k < 0 ? 0n : 1n;
  for (let i = 1; i <= k && ways; i++) ways = (ways * BigInt(n - k + i)) / BigInt(i);
  return ways;
}

/** Counts, in whole numbers, the samples that have at most `c` bad recordings. */
function passingSamples(size: number, bad: number, n: number, c: number) {
  let ways = 0n;
  for (let found = 0; found <= c; found++) ways += choose(bad, found) * choose(size - bad, n - found);
  return ways;
}

/** Tries every plan, smallest first, with no rounding anywhere. */
function planByTrying(size: number, percent: number, confidence: number) {
  const [worse, good] = [Math.floor((size * percent) / 100) + 1, Math.floor((size * percent) / 300)];
  for (let n = 1; ; n++) {
    const all = choose(size, n);
    for (let c = 0; 100n * passingSamples(size, worse, n, c) <= BigInt(100 - confidence) * all; c++)
      if (10n * passingSamples(size, good, n, c) >= 9n * all) return { sample_size: n, accept_up_to: c };
  }
}

const promises = fc.record({
  max_bad_percent: fc.integer({ min: 1, max: 50 }),
  confidence_percent: fc.constantFrom(50, 80, 90, 95, 99),
});

it('finds the plan that trying every one in exact arithmetic finds', () => {
  const property = fc.property(fc.integer({ min: 1, max: 250 }), promises, (size, promise) => {
    const expected = planByTrying(size, promise.max_bad_percent, promise.confidence_percent);
    expect(planSpotCheck(size, promise)).toEqual(expected);
  });
  fc.assert(property, seeded);
});

it('gives a bound that keeps the promise exactly when the lot passes', () => {
  const property = fc.property(fc.integer({ min: 1, max: 1_000_000 }), promises, (size, promise) => {
    const { sample_size, accept_up_to } = planSpotCheck(size, promise);
    const bound = (found: number) => mostBadInLot(size, sample_size, found, promise.confidence_percent);
    expect(bound(accept_up_to)).toBeLessThanOrEqual(allowedBad(size, promise.max_bad_percent));
    expect(bound(accept_up_to + 1)).toBeGreaterThan(allowedBad(size, promise.max_bad_percent));
  });
  fc.assert(property, seeded);
});

it('stays exact for a lot of a million', () => {
  const plan = planSpotCheck(1_000_000, { max_bad_percent: 3, confidence_percent: 95 });
  const { sample_size: n, accept_up_to: c } = plan;
  const exact = Number((10n ** 15n * passingSamples(1_000_000, 30_001, n, c)) / choose(1_000_000, n)) / 1e15;
  expect(passProbability(1_000_000, 30_001, plan)).toBeCloseTo(exact, 12);
  expect(exact).toBeLessThanOrEqual(0.05);
});

it('lets no rounding decide a tie', () => {
  expect(planSpotCheck(20, { max_bad_percent: 3, confidence_percent: 95 }).sample_size).toBe(19);
  expect(allowedBad(3000, 2.3)).toBe(69);
});

it('knows the number of bad recordings once the whole lot has been heard', () => {
  expect(mostBadInLot(40, 40, 3, 95)).toBe(3);
});
