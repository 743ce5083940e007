import { sql, type SQL } from 'drizzle-orm';
import { Policy } from '#contract/api';
import type { EventType } from '#contract/events';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, lockedTransaction, mapBatches, queryRows, type Db } from '../../db/index.ts';
import { checks } from '../../db/schema/index.ts';
import { eventsAfter, lastEventId } from '../events/index.ts';
import { readPolicy, writePolicy } from '../settings/index.ts';
import {
  bulkResult,
  markUnassigned,
  sortOldestFirst,
  workloads,
  type BulkResult,
} from '../submissions/index.ts';
import { assignGold, findUnpaired } from './assignGold.ts';
import { isOpenSql, releaseFromEmptyQueues, releaseUnwanted } from './release.ts';
import { assignSecondReviews } from './secondReviews.ts';

// Checks must enter and leave a reviewer's queue together with real work, or they would stand out. So every change to
// who holds a submission runs through `changeQueue`, which takes the assignment lock and then updates the checks.

/** These events can affect any check, and not only those of the submissions that they name. */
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

type Events = Awaited<ReturnType<typeof eventsAfter>>;

const submissionIdsIn = (events: Events) => events.flatMap(({ submission_id }) => submission_id ?? []);

/** Finds the reviewers whose last work was taken away. One who emptied their queue by deciding does not count. */
async function reviewersLeftWithoutWork(tx: Db, before: Map<string, number>, events: Events) {
  const after = await workloads(tx);
  const hasActed = (id: string) => events.some(({ actor_id }) => actor_id === id);
  return [...before.keys()].filter((id) => before.get(id) && !after.get(id) && !hasActed(id));
}

/** Releases the checks that these events have made unwanted, and adds checks to the work that they assigned. */
async function updateChecks(ctx: Context, tx: Db, workloadsBefore: Map<string, number>, events: Events) {
  const changed = submissionIdsIn(events);
  const affected = sql`(${inIds(checks.escort_id, changed)} or ${inIds(checks.submission_id, changed)})`;
  if (changed.length) await releaseUnwanted(ctx, tx, affected);

  const withoutWork = await reviewersLeftWithoutWork(tx, workloadsBefore, events);
  if (withoutWork.length) await releaseFromEmptyQueues(tx, inIds(checks.assigned_reviewer_id, withoutWork));

  const assigned = submissionIdsIn(events.filter(({ type }) => type === 'assigned'));
  if (!assigned.length) return;
  await assignGold(ctx, tx, assigned);
  await assignSecondReviews(ctx, tx, sql`waits_for_work`, assigned.length);
}

/** Runs `change` under the assignment lock. The events that it records tell which checks need updating. */
const runChange = <Result>(ctx: Context, change: (tx: Db) => Promise<Result>) =>
  lockedTransaction(ctx.db, 'assignment', async (tx) => {
    const lastEvent = await lastEventId(tx);
    const inUse = await checksInUse(tx);
    const workloadsBefore = inUse ? await workloads(tx) : new Map<string, number>();
    const result = await change(tx);
    const events = await eventsAfter(tx, lastEvent);
    // Undoing an answer can open a check although none was in use.
    if (inUse || events.some(({ type }) => type === 'check_undone'))
      await updateChecks(ctx, tx, workloadsBefore, events);
    return { result, affectsAll: events.some(({ type }) => affectsAllChecks.has(type)) };
  });

/** Runs a transaction that changes who holds a submission, or who may hold one. These run one at a time. */
export async function changeQueue<Result>(ctx: Context, change: (tx: Db) => Promise<Result>) {
  const { result, affectsAll } = await runChange(ctx, change);
  if (affectsAll) await reconcileChecks(ctx);
  return result;
}

/** Works like `changeQueue` for a bulk action. It commits in batches, oldest first, and gives a result for each id. */
export async function changeQueueInBatches(
  ctx: Context,
  ids: string[],
  change: (tx: Db, batch: string[]) => Promise<BulkResult>,
): Promise<BulkResult> {
  const batches = await mapBatches(await sortOldestFirst(ctx.db, ids), (batch) =>
    runChange(ctx, (tx) => change(tx, batch)),
  );
  if (batches.some(({ affectsAll }) => affectsAll)) await reconcileChecks(ctx);
  const failed = batches.flatMap(({ result }) => result.failed);
  const reasons = new Map(failed.map(({ submission_id, reason }) => [submission_id, reason]));
  return bulkResult(new Map(ids.map((id) => [id, reasons.get(id)])));
}

/** Returns the assigned submissions that match to the pool, in batches. Each batch is matched again under the lock. */
export async function returnToPool(ctx: Context, actor: Actor | null, which: SQL) {
  const query = sql`select id from submissions where status = 'under_review' and ${which}`;
  await mapBatches(idsOf(await queryRows<{ id: string }>(ctx.db, query)), (ids) =>
    changeQueue(ctx, (tx) => markUnassigned(tx, ctx.now(), actor, sql`${inIds(sql`id`, ids)} and ${which}`)),
  );
}

/** A new share of checks applies at once to the work that reviewers already hold. */
export const changePolicy = (ctx: Context, admin: Actor, change: Partial<Policy>) =>
  changeQueue(ctx, (tx) => writePolicy(ctx, tx, admin, change));

/** Goes through every open check and all assigned work in batches, releasing and adding checks as needed. */
export async function reconcileChecks(ctx: Context) {
  if (!(await checksInUse(ctx.db))) return;
  const inLockedBatches = (rows: { id: string }[], work: (tx: Db, ids: string[]) => Promise<void>) =>
    mapBatches(idsOf(rows), (ids) => lockedTransaction(ctx.db, 'assignment', (tx) => work(tx, ids)));
  const open = await ctx.db.select({ id: checks.id }).from(checks).where(isOpenSql);
  await inLockedBatches(open, async (tx, ids) => {
    await releaseUnwanted(ctx, tx, inIds(checks.id, ids));
    await assignSecondReviews(ctx, tx, inIds(checks.id, ids));
  });
  await inLockedBatches(await findUnpaired(ctx, ctx.db), (tx, ids) => assignGold(ctx, tx, ids));
}
