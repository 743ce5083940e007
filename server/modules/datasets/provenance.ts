import type { Context } from '../../context.ts';
import type { FreeFields } from '../../db/schema/index.ts';
import { keyedHash } from '../../http/signing.ts';

/** The metadata key `license` or `licence`, or the empty string. */
export function licenseOf({ free }: { free: FreeFields }) {
  const [, value] =
    Object.entries(free.submission_metadata).find(([key]) => /^licen[cs]e$/i.test(key.trim())) ?? [];
  return typeof value === 'string' ? value.trim() : '';
}

/** Stands for a contributor in every data set of this collection. With no contributor it is the empty string. */
export const pseudonymOf = (ctx: Context, contributorId: string | null) =>
  contributorId ? `c-${keyedHash(ctx, `pseudonym/${contributorId}`).slice(0, 16)}` : '';
