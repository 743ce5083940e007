import { eq } from 'drizzle-orm';
import { branchOf, slugOf } from '#contract/categories';
import { findById, idsOf, isUuid, type Db } from '../../db/index.ts';
import { equalTo, oneOf } from '../../db/rollups/index.ts';
import { categories } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

export const allCategories = (db: Db) => db.select().from(categories).orderBy(categories.slug);

export const findCategory = (db: Db, id: string) => findById(db, categories, id);

/** A slug or an id is accepted in place of a name. */
export async function findCategoryByName(db: Db, text: string) {
  const match = isUuid(text) ? eq(categories.id, text) : eq(categories.slug, slugOf(text));
  return (await db.select().from(categories).where(match))[0];
}

/** Finds the category that a filter names, if it names one, and refuses an unknown name. */
export async function requireCategory(db: Db, text: string | undefined, field: string) {
  const category = text ? await findCategoryByName(db, text) : undefined;
  if (text && !category) throw Refusal.invalid(`Unknown category "${text}".`, field);
  return category;
}

/** Builds the condition for a category filter, which by default takes in the subcategories too. */
export async function categoryCondition(db: Db, id: string | undefined, withChildren = true) {
  const branch = id && withChildren ? idsOf(branchOf(await allCategories(db), id)) : [];
  return branch.length > 1 ? oneOf(branch) : equalTo(id);
}
