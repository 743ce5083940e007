import { and, eq, inArray } from 'drizzle-orm';
import { tidyRegions, type Region } from '#contract/regions';
import { inIds, type Db } from '../../db/index.ts';
import { checkRegions, checks, regions } from '../../db/schema/index.ts';

/** Regions are a recording's own, or else what one reviewer marked on a check. */
export type Owner = { submission_id: string } | { check_id: string; reviewer_id: string };

function rowsOf(owner: Owner) {
  if ('submission_id' in owner)
    return { table: regions, where: eq(regions.submission_id, owner.submission_id) };
  const { check_id, reviewer_id } = checkRegions;
  return {
    table: checkRegions,
    where: and(eq(check_id, owner.check_id), eq(reviewer_id, owner.reviewer_id)),
  };
}

/** Reads regions with the categories that they were stored with, whatever category the recording is in now. */
export async function storedRegions(db: Db, owner: Owner): Promise<Region[]> {
  const { table, where } = rowsOf(owner);
  const { kind, category_id, start_s, end_s } = table;
  return db.select({ kind, category_id, start_s, end_s }).from(table).where(where);
}

/** The caller holds the lock of the submission or the check. */
export async function replaceRegions(tx: Db, owner: Owner, marked: Region[]) {
  const { table, where } = rowsOf(owner);
  const rows = tidyRegions(marked);
  await tx.delete(table).where(where);
  if (!rows.length) return;
  if ('submission_id' in owner) await tx.insert(regions).values(rows.map((row) => ({ ...row, ...owner })));
  else await tx.insert(checkRegions).values(rows.map((row) => ({ ...row, ...owner })));
}

/** After a merge the two categories are one, so what was also heard as the first is heard as the second. */
export async function regionsFollowMerge(tx: Db, from: string, category_id: string) {
  await tx.update(regions).set({ category_id }).where(eq(regions.category_id, from));
  await tx.update(checkRegions).set({ category_id }).where(eq(checkRegions.category_id, from));
}

/** Regions say what is in a recording, so they go when it does. */
export async function eraseRegions(tx: Db, submissionIds: string[]) {
  const theirChecks = tx
    .select({ id: checks.id })
    .from(checks)
    .where(inIds(checks.submission_id, submissionIds));
  await tx.delete(regions).where(inIds(regions.submission_id, submissionIds));
  await tx.delete(checkRegions).where(inArray(checkRegions.check_id, theirChecks));
}
