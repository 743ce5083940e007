import { sql } from 'drizzle-orm';
import type { ChangeCounts, ReleaseChange } from '#contract/api';
import { queryRows, type Db, type PageParams } from '../../db/index.ts';
import { formatName } from './files/layout.ts';
import { idRanges } from './idRanges.ts';
import type { ReadyRelease } from './store.ts';

const COMPARED_AT_ONCE = 2000;

/** Counts how `release` differs from `since`, and lists one page of the recordings that differ, in order of id. */
export async function compare(
  db: Db,
  since: ReadyRelease,
  release: ReadyRelease,
  page: PageParams & { change?: ReleaseChange['change'] },
) {
  const counts: ChangeCounts = { added: 0, removed: 0, side: 0, label: 0, regions: 0, columns: 0 };
  const data: ReleaseChange[] = [];
  let total_count = 0;
  const size = Math.max(since.summary.recordings, release.summary.recordings);
  for await (const within of idRanges(size, COMPARED_AT_ONCE)) {
    const membersOf = ({ id }: ReadyRelease) =>
      sql`(select * from release_members where release_id = ${id} and side is not null and ${within(sql`submission_id`)})`;
    const query = sql`select *, (select withdrawn_at is not null from submissions where id = pair.id) as withdrawn
      from (
        select submission_id as id, coalesce(b.label, a.label) as label, coalesce(b.side, a.side) as side,
          a.label as from_label, a.side as from_side,
          case when a.side is null then 'added' when b.side is null then 'removed'
            when a.side <> b.side then 'side' when a.label <> b.label then 'label'
            when a.frozen -> 'events' <> b.frozen -> 'events' or a.frozen -> 'mutes' <> b.frozen -> 'mutes' then 'regions'
            when a.frozen - 'second_review' <> b.frozen - 'second_review'
              or a.contributor_id is distinct from b.contributor_id then 'columns' end as change
        from ${membersOf(since)} a full join ${membersOf(release)} b using (submission_id)) pair
      where change is not null order by id`;
    for (const change of await queryRows<ReleaseChange>(db, query)) {
      counts[change.change] += 1;
      if (page.change && page.change !== change.change) continue;
      if (total_count++ >= page.skip && data.length < page.limit) data.push(change);
    }
  }
  return {
    data,
    total_count,
    counts,
    audio_differs: formatName(since.choices) !== formatName(release.choices),
  };
}
