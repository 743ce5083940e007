import { sql, type SQL } from 'drizzle-orm';
import { groupBy } from 'es-toolkit';
import { mergeStretches, mutesOutside, type Region, type Stretch } from '#contract/regions';
import { inIds, queryRows, type Db } from '../../db/index.ts';

/** `label` is the name of the other category that is heard, or null. */
export type LabelledRegion = Region & { label: string | null };

/**
 * `from` joins regions `r` to their `owner`, a submission or a check. After a move or a merge, a region can name the
 * category that its recording is now in. It is then read as the recording's own sound.
 */
async function loadRegions(db: Db, from: SQL, where: SQL) {
  const query = sql`select owner.id, r.kind, other.id as category_id, r.start_s, r.end_s, other.name as label
    from ${from} left join categories other on other.id = nullif(r.category_id, owner.category_id)
    where ${where} order by r.start_s, r.end_s, r.kind, other.id nulls first`;
  const found = new Map<string, LabelledRegion[]>();
  for (const { id, ...region } of await queryRows<LabelledRegion & { id: string }>(db, query))
    found.set(id, [...(found.get(id) ?? []), region]);
  return found;
}

/** Each recording's regions as they stand, in order of time. A recording that has none is not in the map. */
export const regionsOf = (db: Db, submissionIds: string[]) =>
  loadRegions(
    db,
    sql`regions r join submissions owner on owner.id = r.submission_id`,
    inIds(sql`r.submission_id`, submissionIds),
  );

/** Each recording's muted stretches, with overlaps joined. A recording that has none is not in the map. */
export async function mutesOf(db: Db, submissionIds: string[]): Promise<Map<string, Stretch[]>> {
  const mutes = await loadRegions(
    db,
    sql`regions r join submissions owner on owner.id = r.submission_id`,
    sql`${inIds(sql`r.submission_id`, submissionIds)} and r.kind = 'mute'`,
  );
  return new Map([...mutes].map(([id, stretches]) => [id, mergeStretches(stretches)]));
}

/** What each check's own reviewer has marked on it. It never includes the regions of the recording behind the check. */
export const answerRegionsOf = (db: Db, checkIds: string[]) =>
  loadRegions(
    db,
    sql`check_regions r join checks owner on owner.id = r.check_id and owner.assigned_reviewer_id = r.reviewer_id`,
    inIds(sql`r.check_id`, checkIds),
  );

/** What reviewers muted on checks of each recording, where `standing` does not mute it and no settlement has ruled on it. */
export async function suggestedMutesOf(db: Db, submissionIds: string[], standing: Map<string, Region[]>) {
  const query = sql`select checks.submission_id as id, r.kind, r.category_id, r.start_s, r.end_s
    from check_regions r join checks on checks.id = r.check_id
    where ${inIds(sql`checks.submission_id`, submissionIds)} and checks.settled_at is null and r.kind = 'mute'`;
  const marked = Object.entries(groupBy(await queryRows<Region & { id: string }>(db, query), ({ id }) => id));
  return new Map(
    marked.map(([id, mutes]) => [id, mergeStretches(mutesOutside(mutes, standing.get(id) ?? []))]),
  );
}
