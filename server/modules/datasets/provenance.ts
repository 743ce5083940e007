import { sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { isoTimeSql } from '../../db/index.ts';
import type { FreeFields } from '../../db/schema/index.ts';
import { keyedHash } from '../../http/signing.ts';

/** The consent under which a contributor sent a recording themselves, with the licence that its terms name. */
export interface Stamp {
  terms_version: number;
  consented_at: string;
  license: string;
}

/** Selects the stamp of the submission `s`, or null. */
export const stampSql = sql`(
  select to_json(stamped) from (
    select terms_version, license, ${sql.raw(isoTimeSql('consented_at'))}
    from contributions join terms on version = terms_version where submission_id = s.id) stamped)`;

/** The licence that its contributor accepted, or else the metadata key `license` or `licence`, or the empty string. */
export function licenseOf({ free, stamp }: { free: FreeFields; stamp: Stamp | null }) {
  if (stamp) return stamp.license;
  const [, value] =
    Object.entries(free.submission_metadata).find(([key]) => /^licen[cs]e$/i.test(key.trim())) ?? [];
  return typeof value === 'string' ? value.trim() : '';
}

/** Stands for a contributor in every data set of this collection. With no contributor it is the empty string. */
export const pseudonymOf = (ctx: Context, contributorId: string | null) =>
  contributorId ? `c-${keyedHash(ctx, `pseudonym/${contributorId}`).slice(0, 16)}` : '';
