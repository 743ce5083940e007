import { toMinor } from '#contract/money';
import { Refusal } from './errors.ts';

/** Converts an amount from a request to minor units, such as cents. It refuses one that would need rounding. */
export function requireMinorUnits(major: number, currency: string, field: string) {
  const minor = toMinor(major, currency);
  if (minor === null) throw Refusal.invalid(`${major} has more decimals than ${currency} allows.`, field);
  return minor;
}
