import { attempt } from 'es-toolkit';
import JSON5 from 'json5';
import { parseKeepingDigits, quoteLongNumbers } from '#contract/json';
import { quoted, RowProblem } from './plan.ts';

const MAX_DEPTH = 32;

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Python writes a missing number as NaN, which JSON cannot store. */
const nanToNull = (_key: string, value: unknown) => (Number.isNaN(value) ? null : value);

export function parseJson(text: string, subject: string): unknown {
  // JSON5 is many times slower than JSON.parse, so it reads only what is not strict JSON.
  let [error, value] = attempt(() => parseKeepingDigits(text));
  if (error) [error, value] = attempt(() => JSON5.parse(quoteLongNumbers(text), nanToNull));
  if (error) throw new RowProblem(`${subject} is not valid JSON: ${quoted(text)}.`);
  if (isDeeperThan(value, MAX_DEPTH))
    throw new RowProblem(`${subject} is nested more than ${MAX_DEPTH} levels deep.`);
  return value;
}
