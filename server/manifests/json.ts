import { parseKeepingDigits } from '#contract/json';
import { MAX_JSON_DEPTH } from './limits.ts';
import { quoted, RowProblem } from './plan.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const deeperThan = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => deeperThan(inner, depth - 1)));

// A string matches first, even if unclosed, so that nothing inside one is touched and no text is scanned twice.
const SLIPS = /"[^"\\]*(?:\\.[^"\\]*)*"?|\bNaN\b|,(?=\s*[}\]])/g;
const MAX_MENDED_LENGTH = 100_000;

/** Python writes a missing number as NaN, and people leave a comma before the closing bracket. */
function parseLeniently(text: string): unknown {
  try {
    return parseKeepingDigits(text);
  } catch (error) {
    if (text.length > MAX_MENDED_LENGTH) throw error;
    return parseKeepingDigits(
      text.replace(SLIPS, (slip) => (slip === ',' ? '' : slip === 'NaN' ? 'null' : slip)),
    );
  }
}

export function parseJson(text: string, subject: string): unknown {
  let value: unknown;
  try {
    value = parseLeniently(text);
  } catch {
    throw new RowProblem(`${subject} is not valid JSON: ${quoted(text)}.`);
  }
  if (deeperThan(value, MAX_JSON_DEPTH)) {
    throw new RowProblem(`${subject} is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  }
  return value;
}
