import { not, sql, type SQL } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, queryRows, readPage, type Db } from '../../db/index.ts';
import { countRows, equalTo, listByTime, submissionsWithChecks } from '../../db/rollups/index.ts';
import { filesOf, signedUrls } from '../media/index.ts';
import { loadDetails } from '../reviews/index.ts';
import { readPolicy } from '../settings/index.ts';
import { drawFromPool } from './drawFromPool.ts';

const DRAW_SIZE = 10;
/** A reviewer who keeps skipping draws more work, but only until they hold this many clips. */
const MOST_HELD = 100;

/** Those of these clips that are open and the reviewer's. They are ordered by id, so that checks do not stand apart. */
function stillHeld(db: Db, reviewer: Actor, ids: string[]) {
  const theirs = sql`assigned_reviewer_id = ${reviewer.id} and status = 'under_review' and ${inIds(sql`id`, ids)}`;
  const query = sql`select id, category_id from submissions where ${theirs}
    union all select id, category_id from checks where ${theirs} order by id`;
  return queryRows<{ id: string; category_id: string }>(db, query);
}

/** Gives continuous review its next clips. If the policy allows, it first tops up the queue from the pool. */
export async function nextClips(
  ctx: Context,
  reviewer: Actor,
  request: { exclude: string[]; limit: number },
  origin: string,
) {
  const { db } = ctx;
  const open = { assigned_reviewer_id: equalTo(reviewer.id), status: equalTo('under_review') };
  const where = { ...open, id: (column: SQL) => not(inIds(column, request.exclude)) };
  const queue = listByTime(submissionsWithChecks, { where });

  const isRunningLow = (await readPolicy(db)).self_feed && (await queue.count(db)) < request.limit;
  if (isRunningLow && (await countRows(db, submissionsWithChecks, { where: open })) < MOST_HELD)
    await drawFromPool(ctx, reviewer, Math.max(DRAW_SIZE, request.limit));

  const page = { skip: 0, limit: request.limit, sort_order: 'asc' } as const;
  const { data, total_count } = await readPage(db, page, {
    ...queue,
    load: (tx, ids: string[]) => loadDetails(tx, reviewer, ids),
  });
  const realIds = data.map((clip) => clip.real_id);
  const stored = await filesOf(db, realIds);
  const clips = data.map((clip) => {
    const own = stored.filter((file) => file.submission_id === clip.real_id);
    return { ...clip, assets: signedUrls(ctx, clip.id, own, origin) };
  });
  const held = await stillHeld(db, reviewer, request.exclude);
  const heldIds = idsOf(held);
  return { data: clips, total_count, held, gone_ids: request.exclude.filter((id) => !heldIds.includes(id)) };
}
