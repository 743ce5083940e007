import { eq, inArray } from 'drizzle-orm';
import type { Region } from '#contract/regions';
import { inIds, type Db } from '../../db/index.ts';
import { checkRegions, checks, regions } from '../../db/schema/index.ts';

/** Replaces a recording's regions. The caller holds the submission's lock. */
export async function replaceRegions(tx: Db, submission_id: string, marked: Region[]) {
  await tx.delete(regions).where(eq(regions.submission_id, submission_id));
  if (marked.length) await tx.insert(regions).values(marked.map((region) => ({ ...region, submission_id })));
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
