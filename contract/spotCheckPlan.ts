// A spot check is acceptance sampling: people hear a random sample of a lot, and the lot passes if few enough of those
// recordings are bad. The sample is drawn without replacement, so its number of bad ones is hypergeometric.

/** The promise: at most this share of the lot is bad, with this confidence. */
export interface QualityPromise {
  max_bad_percent: number;
  confidence_percent: number;
}

export interface SamplingPlan {
  sample_size: number;
  /** The lot passes if the sample has at most this many bad recordings. */
  accept_up_to: number;
}

/** A lot with a third of the allowed share bad must pass at least this often. */
const GOOD_LOT_PASSES = 0.9;

/** Keeps a rounding error from deciding a tie, such as a probability of exactly 1 in 20 at 95% confidence. */
const TOLERANCE = 1e-12;

/** Terms this small, beside the likeliest outcome's 1, no longer change a sum. */
const NEGLIGIBLE = 1e-20;

/**
 * The probability that a sample has at most `accept_up_to` bad recordings, when `bad` of the lot's `size` are bad.
 * Each term follows from its neighbour, starting at the likeliest outcome, so no factorial is needed.
 */
export function passProbability(size: number, bad: number, { sample_size, accept_up_to }: SamplingPlan) {
  const fewest = Math.max(0, sample_size + bad - size);
  const most = Math.min(sample_size, bad);
  if (accept_up_to < fewest) return 0;
  if (accept_up_to >= most) return 1;

  const ratioToNext = (found: number) =>
    ((bad - found) * (sample_size - found)) / ((found + 1) * (size - bad - sample_size + found + 1));
  const likeliest = Math.floor(((sample_size + 1) * (bad + 1)) / (size + 2));
  let [passing, total] = [0, 0];
  function add(found: number, term: number) {
    total += term;
    if (found <= accept_up_to) passing += term;
  }
  for (let found = likeliest, term = 1; found <= most && term > NEGLIGIBLE; found++) {
    add(found, term);
    term *= ratioToNext(found);
  }
  for (let found = likeliest - 1, term = 1; found >= fewest && term > NEGLIGIBLE; found--) {
    term /= ratioToNext(found);
    add(found, term);
  }
  return passing / total;
}

/** The most bad recordings that a lot can have and still be within this share. */
export const allowedBad = (size: number, percent: number) =>
  Math.floor(((size * percent) / 100) * (1 + TOLERANCE));

const isUnlikely = (probability: number, confidencePercent: number) =>
  probability <= (100 - confidencePercent) / 100 + TOLERANCE;

/** The least whole number from `low` to `high` that passes `test`, found by bisection. It is `high` if no other does. */
function leastThat(test: (value: number) => boolean, low: number, high: number) {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The smallest plan that meets two conditions. A lot with one bad recording more than promised passes no more often
 * than the confidence allows, and a lot with a third of the allowed share bad passes nine times in ten. For a very
 * small lot, the sample is all of it.
 */
export function planSpotCheck(size: number, promise: QualityPromise): SamplingPlan {
  const allowed = allowedBad(size, promise.max_bad_percent);
  const inGoodLot = allowedBad(size, promise.max_bad_percent / 3);
  // Accepting one more bad recording always needs a larger sample, so the first plan that works is the smallest.
  for (let accept_up_to = 0; ; accept_up_to++) {
    const catchesBadLot = (sample_size: number) =>
      isUnlikely(
        passProbability(size, allowed + 1, { sample_size, accept_up_to }),
        promise.confidence_percent,
      );
    const plan = { sample_size: leastThat(catchesBadLot, accept_up_to + 1, size), accept_up_to };
    if (passProbability(size, inGoodLot, plan) >= GOOD_LOT_PASSES - TOLERANCE) return plan;
  }
}

/**
 * The exact upper confidence bound on the number of bad recordings in the whole lot, those in the sample included.
 * With any more than this, a sample would rarely have had as few as `found`.
 */
export function mostBadInLot(size: number, sampleSize: number, found: number, confidencePercent: number) {
  const outcome = { sample_size: sampleSize, accept_up_to: found };
  const isRuledOut = (bad: number) => isUnlikely(passProbability(size, bad, outcome), confidencePercent);
  return leastThat(isRuledOut, found, size + 1) - 1;
}
