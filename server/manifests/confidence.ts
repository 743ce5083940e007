import { quoted, RowProblem } from './plan.ts';

const NUMBER = /^'?([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e([+-]?\d{1,3}))?\s*(%)?$/i;

/** No confidence reaches a thousand, so a comma can only be a decimal mark. */
export function readConfidence(written: string, columnInPercent: boolean): number {
  const problem = (cause: string) => new RowProblem(`ai_confidence ${quoted(written)} ${cause}.`);
  const match = NUMBER.exec(written.normalize('NFKC').replace(',', '.').replace('−', '-'));
  if (!match) throw problem('is not a number. Write it like 0.87 or 87%');
  const inPercent = columnInPercent || match[3] !== undefined;
  // Moving the exponent keeps 8.7% at exactly 0.087, which dividing would not.
  const value = Number(`${match[1]}e${Number(match[2] ?? 0) - (inPercent ? 2 : 0)}`);
  if (value >= 0 && value <= 1) return Math.abs(value);
  // If a bare 87 meant 87%, the 1 in the same column would silently mean 100%.
  if (!inPercent && value > 1 && value <= 100) {
    throw problem('is above 1. For a percentage add %, or name the column "ai_confidence (%)"');
  }
  throw problem('is not between 0 and 1 (0% and 100%)');
}
