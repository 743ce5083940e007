import { eq } from 'drizzle-orm';
import { difference } from 'es-toolkit';
import { branchOf } from '#contract/categories';
import type { Actor } from '../../context.ts';
import { advisoryLock, idsOf, updateById, type Db } from '../../db/index.ts';
import { categories } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { allCategories, findCategory, requireOpenCategory } from './queries.ts';
import { modelClasses, soundsOf } from './sounds.ts';

/**
 * Archives a category as merged into another, which takes its subcategories and sounds, and its target and guidance where
 * it has none of its own. A trigger passes on its performance targets. The caller moves the recordings.
 */
export async function markMerged(tx: Db, at: Date, actor: Actor, id: string, intoId: string) {
  await advisoryLock(tx, 'categories');
  const source = orNotFound(await findCategory(tx, id), 'Category');
  const into = await requireOpenCategory(tx, intoId, 'into');
  // A merge that was cut short is finished by asking for it again.
  if (source.merged_into === into.id) return into;
  if (source.merged_into)
    throw Refusal.conflict(`"${source.name}" has already been merged into another category.`);
  if (idsOf(branchOf(await allCategories(tx), id)).includes(into.id))
    throw Refusal.invalid('A category cannot be merged into itself or its own subcategory.', 'into');

  const classes = await modelClasses(tx);
  const own = soundsOf(into, classes);
  const gained = difference(soundsOf(source, classes), own);
  await updateById(tx, categories, into.id, {
    target: into.target ?? source.target,
    guidance: into.guidance ?? source.guidance,
    ...(gained.length && { sounds: [...own, ...gained] }),
  });
  await tx.update(categories).set({ parent_id: into.id }).where(eq(categories.parent_id, id));
  await tx.update(categories).set({ merged_into: into.id }).where(eq(categories.merged_into, id));
  await updateById(tx, categories, id, {
    merged_into: into.id,
    archived_at: source.archived_at ?? at.toISOString(),
  });
  await recordEvent(tx, at, actor, {
    type: 'category_merged',
    data: { from_category_id: id, category_id: into.id },
  });
  return into;
}
