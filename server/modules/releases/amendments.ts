import { sql } from 'drizzle-orm';
import { isEqual } from 'es-toolkit';
import type { Amendment } from '#contract/api';
import { mergeStretches, type Stretch } from '#contract/regions';
import { idsOf, queryRows, type Db } from '../../db/index.ts';
import { mutesOf } from '../regions/index.ts';
import { idRanges } from './idRanges.ts';
import type { ReadyRelease } from './store.ts';

const READ_AT_ONCE = 10_000;

/** Whether something is muted now that was not muted then. */
export const isMutedSince = (then: Stretch[], now: Stretch[] = []) =>
  !isEqual(mergeStretches([...then, ...now]), mergeStretches(then));

/** Lists the recordings of a release that have been withdrawn or muted since it was made, in order of id. */
export async function amendmentsOf(db: Db, release: ReadyRelease) {
  const amendments: Amendment[] = [];
  for await (const within of idRanges(release.summary.recordings, READ_AT_ONCE)) {
    const inRange = within(sql`submission_id`);
    const query = sql`select submission_id as id, label, side, frozen -> 'mutes' as mutes from release_members
      where release_id = ${release.id} and side is not null and submission_id = any(array(
        select id from submissions where withdrawn_at is not null and ${within(sql`id`)}
        union select submission_id from regions where kind = 'mute' and ${inRange}))
      order by submission_id`;
    const rows = await queryRows<Omit<Amendment, 'change'> & { mutes: Stretch[] | null }>(db, query);
    const mutedNow = await mutesOf(db, idsOf(rows));
    for (const { mutes, ...member } of rows)
      if (!mutes) amendments.push({ ...member, change: 'withdrawn' });
      else if (isMutedSince(mutes, mutedNow.get(member.id))) amendments.push({ ...member, change: 'muted' });
  }
  return amendments;
}
