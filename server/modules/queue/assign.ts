import { eq } from 'drizzle-orm';
import type { AssignmentResult } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { submissions, users, type SubmissionRow } from '../../db/schema/index.ts';
import { changeQueueInBatches } from '../checks/index.ts';
import { HELD, heldAmong } from '../lots/index.ts';
import {
  lockAndValidate,
  markAssigned,
  markUnassigned,
  workloads,
  type BulkResult,
} from '../submissions/index.ts';
import { activeReviewers } from '../users/index.ts';

const OWN_RECORDING = 'Nobody can review their own recording.';
const ALREADY_ASSIGNED = 'It is already assigned.';
const ALREADY_DECIDED = 'It has already been decided.';

const resultOf = (verb: string, { successful_ids, failed }: BulkResult): AssignmentResult => ({
  message: `Successfully ${verb} ${successful_ids.length} submissions.`,
  successful_ids,
  failed_assignments: failed,
});

export async function availableReviewers(ctx: Context, tx: Db) {
  return (await activeReviewers(tx, ctx.config)).filter((reviewer) => reviewer.is_available);
}

type Choose = (row: SubmissionRow) => { id: string } | string;

/** `choose` gives each assignable submission its reviewer, or the reason why it has none. */
async function distribute(ctx: Context, tx: Db, actor: Actor, ids: string[], choose: Choose) {
  const onHold = new Set(idsOf(await tx.select({ id: users.id }).from(users).where(eq(users.on_hold, true))));
  const held = await heldAmong(tx, ids);
  const plan = new Map<string, string>();
  const result = await lockAndValidate(tx, ids, (row) => {
    if (row.decided_at) return ALREADY_DECIDED;
    if (held.has(row.id)) return HELD;
    if (row.contributor_id && onHold.has(row.contributor_id)) return 'Its contributor is on hold.';
    const choice = choose(row);
    if (typeof choice === 'string') return choice;
    plan.set(row.id, choice.id);
  });
  await markAssigned(tx, ctx.now(), actor, plan);
  return result;
}

/** Takes a submission from whoever holds it, unless `onlyPending` says that the caller saw it as nobody's. */
export const assign = (
  ctx: Context,
  actor: Actor,
  ids: string[],
  reviewerId: string,
  { onlyPending = false } = {},
) =>
  changeQueueInBatches(ctx, ids, async (tx, batch) => {
    const reviewer = (await availableReviewers(ctx, tx)).find(({ id }) => id === reviewerId);
    return distribute(ctx, tx, actor, batch, (row) => {
      if (onlyPending && row.assigned_reviewer_id && row.assigned_reviewer_id !== reviewerId)
        return ALREADY_ASSIGNED;
      if (!reviewer) return 'The reviewer is not available.';
      return row.contributor_id === reviewerId ? OWN_RECORDING : reviewer;
    });
  }).then((result) => resultOf('assigned', result));

/** Gives each submission to the available reviewer who has the least work at that point. */
export const autoAssign = (ctx: Context, actor: Actor, ids: string[]) =>
  changeQueueInBatches(ctx, ids, async (tx, batch) => {
    const reviewers = await availableReviewers(ctx, tx);
    const loads = await workloads(tx);
    const team = reviewers.map(({ id }) => ({ id, load: loads.get(id) ?? 0 }));
    return distribute(ctx, tx, actor, batch, (row) => {
      if (row.status !== 'pending') return ALREADY_ASSIGNED;
      const eligible = team.filter(({ id }) => id !== row.contributor_id);
      if (!eligible.length) return team.length ? OWN_RECORDING : 'No reviewer is available.';
      const lightest = eligible.reduce((best, next) => (next.load < best.load ? next : best));
      lightest.load += 1;
      return lightest;
    });
  }).then((result) => resultOf('assigned', result));

export const unassign = (ctx: Context, actor: Actor, ids: string[]) =>
  changeQueueInBatches(ctx, ids, async (tx, batch) => {
    const result = await lockAndValidate(tx, batch, (row) => (row.decided_at ? ALREADY_DECIDED : undefined));
    await markUnassigned(tx, ctx.now(), actor, inIds(submissions.id, result.successful_ids));
    return result;
  }).then((result) => resultOf('unassigned', result));
