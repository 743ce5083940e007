import { sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction } from '../../db/index.ts';
import { changeQueue, reconcileChecks, releaseFromEmptyQueues, returnToPool } from '../checks/index.ts';
import { closeFailedLots, discardStalled } from '../lots/index.ts';
import { readPolicy } from '../settings/index.ts';
import { isActiveReviewerSql } from '../users/index.ts';

/** Returns work to the pool when its reviewer has left the team, or its contributor is on hold. */
export const releaseBlockedWork = (ctx: Context, actor: Actor | null) =>
  returnToPool(
    ctx,
    actor,
    sql`(assigned_reviewer_id not in (select id from users where ${isActiveReviewerSql(ctx.config)})
      or contributor_id in (select id from users where on_hold))`,
  );

/** Returns work to the pool after `idle_minutes` with a reviewer who has decided nothing in that time. */
async function releaseIdleWork(ctx: Context) {
  const { self_feed, idle_minutes } = await readPolicy(ctx.db);
  if (!self_feed) return;
  const since = new Date(ctx.now().getTime() - idle_minutes * 60_000).toISOString();
  const noDecisionSql = (table: string) =>
    sql`not exists (select from ${sql.identifier(table)} where reviewer_id = users.id and reviewed_at > ${since})`;
  const idle = sql`assigned_at <= ${since} and assigned_reviewer_id in (
    select id from users where is_available is not null and ${noDecisionSql('reviews')} and ${noDecisionSql('check_answers')})`;
  await returnToPool(ctx, null, idle);
  await changeQueue(ctx, (tx) => releaseFromEmptyQueues(tx, idle));
}

/** A background job runs this every minute. It also finishes any release that a restart cut short. */
export async function maintainQueue(ctx: Context) {
  await releaseBlockedWork(ctx, null);
  await releaseIdleWork(ctx);
  await reconcileChecks(ctx);
  await lockedTransaction(ctx.db, 'assignment', async (tx) => {
    await discardStalled(tx, ctx.now());
    await closeFailedLots(tx);
  });
}
