import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Strengths } from './strengths.ts';

// Earshot learns by kernel ridge regression over a recording's nearest examples. That is a small fit for each
// recording, so leaving out the recording itself and its duplicates is exact, and costs nothing.

const NEIGHBOURS = 40;
const RIDGE = 0.2;

/** Strengths as a vector of length 1, with the places where it is not zero. */
export interface Features {
  values: Float32Array;
  nonZero: Uint16Array;
}

/** The logarithm lifts the faint classes, which tell similar sounds apart. */
export function featuresOf(strengths: Strengths, classes: string[]): Features {
  const lifted = strengths.map((strength, index) =>
    classes[index] === 'Silence' ? 0 : Math.log1p(strength / 0.002),
  );
  const length = Math.hypot(...lifted) || 1;
  return {
    values: lifted.map((value) => value / length),
    nonZero: Uint16Array.from(lifted.keys()).filter((index) => lifted[index]),
  };
}

/** The square of the cosine, which is near 0 for sounds that have only a little in common. */
function likeness(a: Features, b: Features) {
  let cosine = 0;
  for (const index of a.nonZero) cosine += (a.values[index] ?? 0) * (b.values[index] ?? 0);
  return cosine ** 2;
}

export interface Example {
  categoryId: string;
  features: Features;
}

/** Says how much of a recording each category's examples explain, from about 0 to 1. For a new sound all are low. */
export function explainedShares(recording: Features, examples: Example[]): Map<string, number> {
  const shares = new Map<string, number>();
  const nearest = examples
    .map((example) => ({ example, near: likeness(recording, example.features) }))
    .sort((a, b) => b.near - a.near)
    .slice(0, NEIGHBOURS);
  if (!nearest.length) return shares;
  const kernel = Matrix.eye(nearest.length, nearest.length, 1 + RIDGE);
  for (const [row, a] of nearest.entries())
    for (const [column, b] of nearest.slice(0, row).entries()) {
      const value = likeness(a.example.features, b.example.features);
      kernel.set(row, column, value).set(column, row, value);
    }
  const weights = new CholeskyDecomposition(kernel).solve(
    Matrix.columnVector(nearest.map(({ near }) => near)),
  );
  for (const [row, { example }] of nearest.entries())
    shares.set(example.categoryId, (shares.get(example.categoryId) ?? 0) + weights.get(row, 0));
  return shares;
}
