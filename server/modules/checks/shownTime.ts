import type { Context } from '../../context.ts';
import { keyedHash } from '../../http/signing.ts';

// A check never shows its recording's own submission time, which would stand out in the queue and could be looked up.

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/**
 * How finely a time was given, in milliseconds. A manifest often has only the day, which in any zone begins on a
 * quarter hour, or has no fractions of a second.
 */
function precisionOf(time: number) {
  if (time % (15 * MINUTE) === 0) return 24 * HOUR;
  return [MINUTE, 1000].find((unit) => time % unit === 0) ?? 1;
}

/**
 * Picks a time between a real submission's and that of its neighbour in the queue, or without one in the hour before.
 * It is rounded like the real time, so that its precision does not give the check away.
 */
export function timeNextTo(real: number, neighbour: number | null | undefined) {
  const precision = precisionOf(real);
  const gap = (neighbour ?? real - HOUR) - real;
  return new Date(real + precision * Math.trunc((gap * Math.random()) / precision)).toISOString();
}

/** In a queue with no real work, a check shows its recording's time, made earlier by an amount that is secret. */
export function shiftedTime(ctx: Context, reviewerId: string, own: number) {
  const precision = precisionOf(own);
  const secret = parseInt(keyedHash(ctx, `shift/${reviewerId}`).slice(0, 8), 16);
  const steps = 1 + (secret % Math.max((10 * MINUTE) / precision, 3));
  return new Date(own - steps * precision).toISOString();
}
