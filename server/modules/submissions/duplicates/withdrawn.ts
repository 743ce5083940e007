import { sql } from 'drizzle-orm';
import type { Inspection } from '../../../audio/index.ts';
import { queryRows, type Db } from '../../../db/index.ts';
import type { SubmissionRow } from '../../../db/schema/index.ts';
import { isInvoicedSql } from '../../ledger/index.ts';

type WithdrawnCopy = Pick<
  SubmissionRow,
  'id' | 'status' | 'contributor_id' | 'company_id' | 'delivery_id'
> & {
  /** Its own contributor withdrew it, which reversed any credit. */
  by_contributor: boolean;
  is_invoiced: boolean;
  /** It still has its idempotency key, which keeps the same upload from coming back. */
  has_key: boolean;
};

/**
 * Finds the withdrawn recordings that a new one seems to be a copy of. They have neither a file nor a fingerprint, but
 * their length and levels stay. So this finds the same samples under any tags, and no copy that was re-encoded with loss.
 * Among thousands of clips of one length, two different sounds can also agree by chance.
 */
export async function withdrawnCopiesOf(
  db: Db,
  { flags, duration_s, peak_dbfs, rms_dbfs, loudness_lufs }: Inspection,
) {
  if (flags.includes('silent')) return [];
  const sameLoudness =
    loudness_lufs === null ? sql`s.loudness_lufs is null` : sql`s.loudness_lufs = ${loudness_lufs}`;
  return queryRows<WithdrawnCopy>(
    db,
    sql`select id, status, contributor_id, company_id, delivery_id, arrival_key is not null as has_key,
        ${isInvoicedSql('s')} as is_invoiced,
        exists (select from events where submission_id = s.id and type = 'withdrawn' and actor_id = s.contributor_id) as by_contributor
      from submissions s join submission_details d on d.submission_id = s.id
      where withdrawn_at is not null and s.duration_s = ${duration_s} and ${sameLoudness}
        and peak_dbfs = ${peak_dbfs} and rms_dbfs = ${rms_dbfs}`,
  );
}
