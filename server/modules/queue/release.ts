import { sql, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { mapBatches } from '../../db/batches.ts';
import { inIds, queryRows } from '../../db/db.ts';
import { submissions } from '../../db/schema/index.ts';
import { changeQueue, reconcileChecks, releaseWithWork } from '../checks/index.ts';
import { readPolicy } from '../settings/index.ts';
import { markUnassigned } from '../submissions/index.ts';
import { isActiveReviewerSql } from '../users/index.ts';

/** Returns the assigned recordings that match to the pool, a batch at a time. Each batch is matched again. */
async function releaseWork(ctx: Context, actor: Actor | null, which: SQL) {
  const held = await queryRows<{ id: string }>(
    ctx.db,
    sql`select id from submissions where status = 'under_review' and ${which}`,
  );
  await mapBatches(
    held.map(({ id }) => id),
    (ids) =>
      changeQueue(ctx, (tx) =>
        markUnassigned(tx, ctx.now(), actor, sql`${inIds(submissions.id, ids)} and ${which}`),
      ),
  );
}

/** Work is stranded when its reviewer has left the team, or its contributor is on hold. */
export const releaseStrandedWork = (ctx: Context, actor: Actor | null) =>
  releaseWork(
    ctx,
    actor,
    sql`(assigned_reviewer_id not in (select id from users where ${isActiveReviewerSql(ctx.config)})
      or contributor_id in (select id from users where on_hold))`,
  );

/** Work is idle when it has waited the set time with a reviewer who has decided nothing for as long. */
async function releaseIdleWork(ctx: Context) {
  const { self_feed, idle_minutes } = await readPolicy(ctx.db);
  if (!self_feed) return;
  const since = new Date(ctx.now().getTime() - idle_minutes * 60_000).toISOString();
  const quiet = (table: string) =>
    sql`not exists (select from ${sql.identifier(table)} where reviewer_id = users.id and reviewed_at > ${since})`;
  const idle = sql`assigned_at <= ${since} and assigned_reviewer_id in (
    select id from users where is_available is not null and ${quiet('reviews')} and ${quiet('check_answers')})`;
  await releaseWork(ctx, null, idle);
  await changeQueue(ctx, (tx) => releaseWithWork(tx, idle));
}

/** Runs every minute. It also finishes any release that a restart cut short. */
export async function maintainQueue(ctx: Context) {
  await releaseStrandedWork(ctx, null);
  await releaseIdleWork(ctx);
  await reconcileChecks(ctx);
}
