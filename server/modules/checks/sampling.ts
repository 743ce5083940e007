import { randomInt } from 'node:crypto';
import { sql, type SQL } from 'drizzle-orm';
import { can } from '#contract/roles';
import type { Context } from '../../context.ts';
import { inIds, queryRows, type Db } from '../../db/index.ts';
import { activeReviewers } from '../users/index.ts';

// This file decides which submissions are sampled for a check, and which reviewers may be given it.

/** Whether an id is in the sample. This cannot be foreseen without the server's secret, and never changes. */
export const isSampledSql = (ctx: Context, id: SQL, chance: number) =>
  sql`(hashtextextended(${id}::text || ${ctx.secret}, 0) & 1048575) < ${Math.round(chance * 1048576)}`;

/** Whether a submission is sampled for a gold clip. The chance makes gold `percent` of all that a reviewer hears. */
export const isSampledForGoldSql = (ctx: Context, id: SQL, percent: number) =>
  isSampledSql(ctx, id, percent / (100 - percent));

export const contributorOnHoldSql = (submissionId: SQL) => sql`exists (
  select from submissions theirs join users on users.id = theirs.contributor_id
  where theirs.id = ${submissionId} and users.on_hold)`;

/** Admins can look any clip up, so they are given no checks. */
export const reviewersToCheck = async (ctx: Context, db: Db) =>
  (await activeReviewers(db, ctx.config)).filter(({ role }) => !can(role, 'manage'));

/** For each reviewer, finds which of these submissions they have contributed, held, decided or had as a check. */
export async function alreadyHeard(db: Db, reviewerIds: string[], submissionIds: string[]) {
  const about = inIds(sql`submission_id`, submissionIds);
  // Current and revoked reviews are selected apart, because each has a partial index of its own.
  const query = sql`select reviewer_id, array_agg(submission_id::text) as ids from (
      select id as submission_id, unnest(array[contributor_id, assigned_reviewer_id]) as reviewer_id
        from submissions where ${inIds(sql`id`, submissionIds)}
      union all select submission_id, reviewer_id from reviews where ${about} and revoked_at is null
      union all select submission_id, reviewer_id from reviews where ${about} and revoked_at is not null
      union all select submission_id, assigned_reviewer_id from checks where ${about}) heard
    where ${inIds(sql`reviewer_id`, reviewerIds)} group by 1`;
  const heard = await queryRows<{ reviewer_id: string; ids: string[] }>(db, query);
  return new Map(heard.map(({ reviewer_id, ids }) => [reviewer_id, new Set(ids)]));
}

export const randomItem = <Item>(items: Item[]) =>
  items.length ? items[randomInt(items.length)] : undefined;
