import { and, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { inIds, type Db } from '../../db/db.ts';
import { checkAnswers, checks, goldClips, type ReviewRow } from '../../db/schema/index.ts';
import { readPolicy } from '../settings/index.ts';
import { bringsGoldSql, contributorOnHoldSql, reviewersToCheck } from './sampling.ts';

// The ways in which a check leaves a queue. A second review then waits for another reviewer, unless it is retired.
// Gold is always retired, and is assigned afresh beside other work.

const released = { status: 'pending', assigned_reviewer_id: null, assigned_at: null } as const;

/** Not yet answered, and still to be served. */
export const isOpenSql = sql`(checks.decided_at is null and not checks.retired)`;

/** The real recording beside a gold clip has gone to someone else, or back to the pool, or someone else decided it. */
const pairedWorkLeftSql = sql`(
  (select assigned_reviewer_id from submissions where id = escort_id) is distinct from checks.assigned_reviewer_id
  or exists (select from reviews
    where submission_id = escort_id and revoked_at is null and reviewer_id <> checks.assigned_reviewer_id))`;

const noLongerGoldSql = sql`not exists (
  select from gold_clips gold where gold.submission_id = checks.submission_id and gold.review_id = checks.review_id)`;

/** Takes back those of these checks that the settings, the team or the real work no longer call for. */
export async function releaseUnwanted(ctx: Context, tx: Db, which: SQL) {
  const { gold_percent, second_review_percent } = await readPolicy(tx);
  const reviewerIds = (await reviewersToCheck(ctx, tx)).map(({ id }) => id);
  const reviewerLeft = sql`not ${inIds(checks.assigned_reviewer_id, reviewerIds)}`;
  const onHold = contributorOnHoldSql(sql`checks.submission_id`);
  const goldUnwanted = sql`(kind = 'gold' and (
    not ${bringsGoldSql(ctx, sql`escort_id`, gold_percent)} or ${pairedWorkLeftSql} or ${noLongerGoldSql}))`;
  const switchedOff = sql`(kind = 'second' and ${second_review_percent === 0})`;
  await tx
    .update(checks)
    .set({ ...released, retired: sql`kind = 'gold' or ${switchedOff}` })
    .where(
      sql`${isOpenSql} and ${which}
        and (${switchedOff} or status = 'under_review' and (${reviewerLeft} or ${onHold} or ${goldUnwanted}))`,
    );
}

/** For reviewers whose real work was taken away: checks alone in a queue would stand out, or be left lying. */
export async function releaseWithWork(tx: Db, which: SQL) {
  await tx
    .update(checks)
    .set({ ...released, retired: sql`kind = 'gold'`, waits_for_work: true })
    .where(sql`${isOpenSql} and status = 'under_review' and ${which}`);
}

async function stopServing(tx: Db, submissionIds: string[]) {
  const about = inIds(checks.submission_id, submissionIds);
  await tx.delete(goldClips).where(inIds(goldClips.submission_id, submissionIds));
  await tx
    .update(checks)
    .set({ ...released, retired: true })
    .where(and(about, isNull(checks.decided_at)));
  return about;
}

/** For withdrawn submissions. Answers still count, but lose their notes. */
export async function retireChecks(tx: Db, submissionIds: string[]) {
  const about = await stopServing(tx, submissionIds);
  const retired = tx.select({ id: checks.id }).from(checks).where(about);
  await tx.update(checks).set({ retired: true, device: 'Unknown' }).where(about);
  await tx.update(checkAnswers).set({ notes: null }).where(inArray(checkAnswers.submission_id, retired));
}

/** For a decision that is taken back. A check that an admin has settled keeps its answer. */
export async function voidChecks(tx: Db, review: ReviewRow) {
  const about = await stopServing(tx, [review.submission_id]);
  await tx
    .update(checks)
    .set({ retired: true, void: true })
    .where(and(about, eq(checks.review_id, review.id), isNull(checks.settled_at)));
}
