import { sql } from 'drizzle-orm';
import type { CategoryChange } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction, mapBatches } from '../../db/index.ts';
import { changeCategory } from '../categories/index.ts';
import { hasStaleRequirementFlagSql, refreshDerived, submissionIdBatches } from '../submissions/index.ts';

/** Changes a category, and then flags its recordings by its new requirements. Saving again finishes one that was cut short. */
export async function changeCategoryAndFlags(ctx: Context, admin: Actor, id: string, change: CategoryChange) {
  const category = await changeCategory(ctx, admin, id, change);
  ctx.wake('model');
  if (change.requirements === undefined) return category;
  // An upload that has read the old requirements holds this lock until it commits.
  await lockedTransaction(ctx.db, 'uploads', () => Promise.resolve());
  const stale = sql`category_id = ${id} and ${hasStaleRequirementFlagSql}`;
  for await (const ids of submissionIdBatches(ctx.db, stale))
    await mapBatches(ids, (batch) => ctx.db.transaction((tx) => refreshDerived(tx, batch)));
  return category;
}
