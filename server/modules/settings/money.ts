import { toMinor } from '#contract/money';
import type { Context } from '../../context.ts';
import { Refusal } from '../../errors.ts';

/** An amount from the wire as whole minor units. It is never rounded. */
export function requireMinorUnits({ config: { currency } }: Context, major: number, field: string) {
  const minor = toMinor(major, currency);
  if (minor === null)
    throw new Refusal('invalid', `${major} has more decimals than ${currency} allows.`, field);
  return minor;
}
