import { sql } from 'drizzle-orm';
import { idsOf, inIds, queryRows, type Db } from '../../db/index.ts';
import { freeTextParts } from '../submissions/index.ts';

/**
 * Empties what releases hold about recordings that are being withdrawn, apart from their label, their side and the
 * hashes of their files. Call it while they still have their files.
 */
export async function withdrawFromReleases(tx: Db, ids: string[]) {
  const emptied = await queryRows<{ id: string }>(
    tx,
    sql`with emptied as (
        update release_members set frozen = null where ${inIds(sql`submission_id`, ids)} and side is not null
        returning release_id, submission_id),
      kept as (
        insert into released_files (submission_id, format, sha256, mutes)
        select submission_id, 'original', sha256, '[]' from files
        where kind = 'original' and submission_id = any(array(select submission_id from emptied))
        on conflict do nothing)
      select distinct release_id as id from emptied`,
  );
  if (!emptied.length) return;
  // A filter that names a person chose only that person's recordings, so its text goes with the last of them.
  for (const part of freeTextParts)
    await tx.execute(sql`update releases set filter = jsonb_set(filter, array[${part}::text], 'true')
      where ${inIds(sql`id`, idsOf(emptied))} and filter -> ${part}::text is not null
        and not exists (select from release_members where release_id = releases.id and frozen is not null)`);
}

/** A recording that was given to someone else after a release is not withdrawn by an erasure, but its credit goes. */
export async function eraseCredits(tx: Db, contributorId: string) {
  await tx.execute(sql`update release_members set frozen = jsonb_set(frozen, '{credit,creator}', '""')
    where contributor_id = ${contributorId} and frozen -> 'credit' is not null`);
}
