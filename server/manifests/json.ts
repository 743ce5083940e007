import JSON5 from 'json5';
import { parseKeepingDigits, quoteLongNumbers } from '#contract/json';
import { MAX_JSON_DEPTH } from './limits.ts';
import { quoted, RowProblem } from './plan.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Python writes a missing number as NaN, which JSON cannot store. */
const nanToNull = (_key: string, value: unknown) => (Number.isNaN(value) ? null : value);

/** JSON5 is many times slower than JSON.parse, so it reads only what is not strict JSON. */
function parseLeniently(text: string, subject: string): unknown {
  try {
    return parseKeepingDigits(text);
  } catch {
    try {
      return JSON5.parse(quoteLongNumbers(text), nanToNull);
    } catch {
      throw new RowProblem(`${subject} is not valid JSON: ${quoted(text)}.`);
    }
  }
}

export function parseJson(text: string, subject: string): unknown {
  const value = parseLeniently(text, subject);
  if (isDeeperThan(value, MAX_JSON_DEPTH)) {
    throw new RowProblem(`${subject} is nested more than ${MAX_JSON_DEPTH} levels deep.`);
  }
  return value;
}
