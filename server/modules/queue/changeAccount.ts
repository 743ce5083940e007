import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/db.ts';
import { changeQueue } from '../checks/index.ts';
import { releaseStrandedWork } from './release.ts';

/**
 * For a change to an account that bears on who may hold which work: a role, an activation, an availability or a hold.
 * The change holds at once, and the work that it strands is back in the pool by the time this returns.
 */
export async function changeAccount<Result>(
  ctx: Context,
  actor: Actor | null,
  change: (tx: Db) => Promise<Result>,
) {
  const result = await changeQueue(ctx, change);
  await releaseStrandedWork(ctx, actor);
  return result;
}
