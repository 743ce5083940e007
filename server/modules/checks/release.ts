import { and, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { checkAnswers, checks, goldClips, type ReviewRow } from '../../db/schema/index.ts';
import { readPolicy } from '../settings/index.ts';
import { contributorOnHoldSql, isSampledForGoldSql, reviewersToCheck } from './sampling.ts';

// These are the ways in which a check leaves a queue unanswered. A gold check is then retired, and the clip can be
// paired with other work. A second review waits for another reviewer, unless it too is retired.

export const released = { status: 'pending', assigned_reviewer_id: null, assigned_at: null } as const;

/** An open check has been neither answered nor retired. */
export const isOpenSql = sql`(checks.decided_at is null and not checks.retired)`;

/** Whether a gold clip's paired submission has been reassigned, returned to the pool, or decided by someone else. */
const pairedWorkLeftSql = sql`(
  (select assigned_reviewer_id from submissions where id = escort_id) is distinct from checks.assigned_reviewer_id
  or exists (select from reviews
    where submission_id = escort_id and revoked_at is null and reviewer_id <> checks.assigned_reviewer_id))`;

const noLongerGoldSql = sql`not exists (
  select from gold_clips gold where gold.submission_id = checks.submission_id and gold.review_id = checks.review_id)`;

/** Of the checks that match, releases those that no longer fit the policy, the team or the real work. */
export async function releaseUnwanted(ctx: Context, tx: Db, which: SQL) {
  const { gold_percent, second_review_percent } = await readPolicy(tx);
  const reviewerIds = idsOf(await reviewersToCheck(ctx, tx));
  const reviewerLeft = sql`not ${inIds(checks.assigned_reviewer_id, reviewerIds)}`;
  const onHold = contributorOnHoldSql(sql`checks.submission_id`);
  const goldUnwanted = sql`(kind = 'gold' and (
    not ${isSampledForGoldSql(ctx, sql`escort_id`, gold_percent)} or ${pairedWorkLeftSql} or ${noLongerGoldSql}))`;
  const switchedOff = sql`(kind = 'second' and ${second_review_percent === 0})`;
  const wronglyAssigned = sql`(status = 'under_review' and (${reviewerLeft} or ${onHold} or ${goldUnwanted}))`;
  await tx
    .update(checks)
    .set({ ...released, retired: sql`kind = 'gold' or ${switchedOff}` })
    .where(sql`${isOpenSql} and ${which} and (${switchedOff} or ${wronglyAssigned})`);
}

/** Releases the checks of reviewers whose real work was taken away. Alone in a queue, they would stand out. */
export async function releaseFromEmptyQueues(tx: Db, which: SQL) {
  await tx
    .update(checks)
    .set({ ...released, retired: sql`kind = 'gold'`, waits_for_work: true })
    .where(sql`${isOpenSql} and status = 'under_review' and ${which}`);
}

async function retireUnanswered(tx: Db, submissionIds: string[]) {
  const about = inIds(checks.submission_id, submissionIds);
  await tx.delete(goldClips).where(inIds(goldClips.submission_id, submissionIds));
  await tx
    .update(checks)
    .set({ ...released, retired: true })
    .where(and(about, isNull(checks.decided_at)));
  return about;
}

/** Retires the checks of withdrawn submissions. Their answers still count, but lose their notes. */
export async function retireChecks(tx: Db, submissionIds: string[]) {
  const about = await retireUnanswered(tx, submissionIds);
  const retired = tx.select({ id: checks.id }).from(checks).where(about);
  await tx.update(checks).set({ retired: true, device: 'Unknown' }).where(about);
  await tx.update(checkAnswers).set({ notes: null }).where(inArray(checkAnswers.submission_id, retired));
}

/** Voids the answers that were compared with decisions that are taken back, unless an admin has settled them. */
export async function voidChecks(tx: Db, revoked: ReviewRow[]) {
  const about = await retireUnanswered(
    tx,
    revoked.map((review) => review.submission_id),
  );
  await tx
    .update(checks)
    .set({ retired: true, void: true })
    .where(and(about, inIds(checks.review_id, idsOf(revoked)), isNull(checks.settled_at)));
}
