import { sql } from 'drizzle-orm';
import { sum } from 'es-toolkit';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, mapBatches, queryRow, type Db } from '../../db/index.ts';
import { markMerged, survivingCategoryId } from '../categories/index.ts';
import { changeQueue, checksFollowMerge } from '../checks/index.ts';
import { lotsFollowMerge } from '../lots/index.ts';
import { predictionsFollowMerge } from '../predictions/index.ts';
import { regionsFollowMerge } from '../regions/index.ts';
import { reviewsFollowMerge } from '../reviews/index.ts';
import { lockSubmissions, moveSubmissions } from '../submissions/index.ts';

/** Finds the submissions that are in a category, or have a review or a check that names it. */
async function submissionsNaming(db: Db, categoryId: string) {
  const query = sql`select string_agg(id::text, ' ') as ids from (
    select id from submissions where category_id = ${categoryId}
    union all select submission_id from reviews where category_id = ${categoryId}
    union all select submission_id from reviews where moved_from = ${categoryId}
    union all select submission_id from checks where category_id = ${categoryId}) naming`;
  return [...new Set((await queryRow<{ ids: string | null }>(db, query)).ids?.split(' '))];
}

/** Returns how many submissions it moved. */
async function mergeBatch(ctx: Context, tx: Db, admin: Actor, from: string, ids: string[]) {
  // Meanwhile another admin may have merged the destination too, or restored the category.
  const to = await survivingCategoryId(tx, from);
  if (to === from) return 0;
  const inCategory = (await lockSubmissions(tx, ids)).filter(({ category_id }) => category_id === from);
  await predictionsFollowMerge(tx, ids, from, to);
  await moveSubmissions(
    tx,
    ctx.now(),
    admin,
    inCategory.map(({ id }) => ({ id, from, to, data: { merged: true } })),
  );
  await reviewsFollowMerge(tx, ids, from, to);
  await checksFollowMerge(tx, ids, from, to);
  await lotsFollowMerge(tx, ids, from, to);
  return inCategory.length;
}

/** The category is archived first, so that nothing new enters it. Its recordings follow in batches, withdrawn ones too. */
export async function mergeCategory(ctx: Context, admin: Actor, id: string, intoId: string) {
  const into = await changeQueue(ctx, async (tx) => {
    await advisoryLock(tx, 'uploads');
    const survivor = await markMerged(tx, ctx.now(), admin, id, intoId);
    await regionsFollowMerge(tx, id, survivor.id);
    return survivor;
  });
  const counts = await mapBatches(await submissionsNaming(ctx.db, id), (ids) =>
    changeQueue(ctx, (tx) => mergeBatch(ctx, tx, admin, id, ids)),
  );
  return { into, moved: sum(counts) };
}
