import { toMinor } from '#contract/money';
import type { Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';

/** Converts an amount from a request to minor units, such as cents. It refuses one that would need rounding. */
export function requireMinorUnits({ config: { currency } }: Context, major: number, field: string) {
  const minor = toMinor(major, currency);
  if (minor === null) throw Refusal.invalid(`${major} has more decimals than ${currency} allows.`, field);
  return minor;
}
