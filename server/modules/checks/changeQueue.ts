import { sql } from 'drizzle-orm';
import type { EventType } from '#contract/events';
import type { Context } from '../../context.ts';
import { mapBatches } from '../../db/batches.ts';
import { inIds, lockedTransaction, type Db } from '../../db/db.ts';
import { checks } from '../../db/schema/index.ts';
import { eventsAfter, lastEventId } from '../events/index.ts';
import { readPolicy } from '../settings/index.ts';
import { bulkResult, sortOldestFirst, workloads, type BulkResult } from '../submissions/index.ts';
import { assignGold, findUnpaired } from './assignGold.ts';
import { isOpenSql, releaseUnwanted, releaseWithWork } from './release.ts';
import { assignSecondReviews } from './secondReviews.ts';

// Checks join a reviewer's queue with real work and leave with it, so that they never stand out. This file sees to
// that for everyone: every change to the queue needs the staffing lock, and only this file takes it.

/** These events can matter to any check, not just to those of the recordings that they name. */
const affectsAllChecks = new Set<EventType>([
  'policy_changed',
  'gold_marked',
  'contributor_held',
  'contributor_released',
  'user_changed',
  'user_deactivated',
  'user_activated',
  'user_promoted',
  'reviewer_available',
]);

/** Whether checks are switched on, or any is still to be answered. */
export async function checksInUse(db: Db) {
  const { gold_percent, second_review_percent } = await readPolicy(db);
  if (gold_percent || second_review_percent) return true;
  return (await db.select({ id: checks.id }).from(checks).where(isOpenSql).limit(1)).length > 0;
}

/** Brings in step the checks of the recordings that the events name, and of reviewers who lost all their work. */
async function followWork(
  ctx: Context,
  tx: Db,
  events: Awaited<ReturnType<typeof eventsAfter>>,
  emptied: string[],
) {
  const idsIn = (some: typeof events) => some.flatMap(({ submission_id }) => submission_id ?? []);
  const changed = idsIn(events);
  const assigned = idsIn(events.filter(({ type }) => type === 'assigned'));
  if (changed.length)
    await releaseUnwanted(
      ctx,
      tx,
      sql`(${inIds(checks.escort_id, changed)} or ${inIds(checks.submission_id, changed)})`,
    );
  if (emptied.length) await releaseWithWork(tx, inIds(checks.assigned_reviewer_id, emptied));
  if (!assigned.length) return;
  await assignGold(ctx, tx, assigned);
  await assignSecondReviews(ctx, tx, sql`waits_for_work`, assigned.length);
}

/** Runs `change` under the staffing lock. The events that it writes say which checks need to be looked at. */
const changeAndFollow = <Result>(ctx: Context, change: (tx: Db) => Promise<Result>) =>
  lockedTransaction(ctx.db, 'assignment', async (tx) => {
    const lastEvent = await lastEventId(tx);
    const loadsBefore = (await checksInUse(tx)) ? await workloads(tx) : undefined;
    const result = await change(tx);
    const loadsAfter = loadsBefore && (await workloads(tx));
    const events = await eventsAfter(tx, lastEvent);
    // A reviewer's own decisions take no lock. One who has just made their last keeps their checks.
    const emptied = [...(loadsBefore ?? [])]
      .filter(([id, load]) => load && !loadsAfter?.get(id) && !events.some(({ actor_id }) => actor_id === id))
      .map(([id]) => id);
    // Undoing an answer can open a check although none was in use.
    if (loadsBefore || events.some(({ type }) => type === 'check_undone'))
      await followWork(ctx, tx, events, emptied);
    return { result, affectsAll: events.some(({ type }) => affectsAllChecks.has(type)) };
  });

/** A transaction for anything that changes who holds, or may hold, a recording. Such transactions run one at a time. */
export async function changeQueue<Result>(ctx: Context, change: (tx: Db) => Promise<Result>) {
  const { result, affectsAll } = await changeAndFollow(ctx, change);
  if (affectsAll) await reconcileChecks(ctx);
  return result;
}

/** The same for a bulk action on recordings: one batch after another, oldest first, with a result for each id. */
export async function changeQueueInBatches(
  ctx: Context,
  ids: string[],
  change: (tx: Db, batch: string[]) => Promise<BulkResult>,
): Promise<BulkResult> {
  const batches = await mapBatches(await sortOldestFirst(ctx.db, ids), (batch) =>
    changeAndFollow(ctx, (tx) => change(tx, batch)),
  );
  if (batches.some(({ affectsAll }) => affectsAll)) await reconcileChecks(ctx);
  const failed = batches.flatMap(({ result }) => result.failed);
  const reasons = new Map(failed.map(({ submission_id, reason }) => [submission_id, reason]));
  return bulkResult(new Map(ids.map((id) => [id, reasons.get(id)])));
}

/** Goes through every open check and all assigned work, a batch at a time, and puts right what is out of step. */
export async function reconcileChecks(ctx: Context) {
  if (!(await checksInUse(ctx.db))) return;
  const inBatches = (found: { id: string }[], work: (tx: Db, ids: string[]) => Promise<void>) =>
    mapBatches(
      found.map(({ id }) => id),
      (ids) => lockedTransaction(ctx.db, 'assignment', (tx) => work(tx, ids)),
    );
  await inBatches(await ctx.db.select({ id: checks.id }).from(checks).where(isOpenSql), async (tx, ids) => {
    await releaseUnwanted(ctx, tx, inIds(checks.id, ids));
    await assignSecondReviews(ctx, tx, inIds(checks.id, ids));
  });
  await inBatches(await findUnpaired(ctx, ctx.db), (tx, ids) => assignGold(ctx, tx, ids));
}
