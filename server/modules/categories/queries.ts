import { eq } from 'drizzle-orm';
import { branchOf, slugOf } from '#contract/categories';
import { isUuid } from '#contract/ids';
import { findById, idsOf, type Db } from '../../db/index.ts';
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

/** Finds a category that recordings may be moved to, and refuses any other. */
export async function requireOpenCategory(db: Db, id: string, field: string) {
  const category = await findCategory(db, id);
  if (!category || category.archived_at)
    throw Refusal.invalid('That category does not exist, or is archived.', field);
  return category;
}

/** The id of the category that this one has been merged into, or else its own. */
export const survivingCategoryId = async (db: Db, id: string) =>
  (await findCategory(db, id))?.merged_into ?? id;

/** The condition for ledger entries. They never change, so they still name any category that has since been merged. */
export async function ledgerCategoryCondition(db: Db, id: string | undefined) {
  if (!id) return false;
  const all = await allCategories(db);
  const branch = idsOf(branchOf(all, id));
  return oneOf(idsOf(all.filter((category) => branch.includes(category.merged_into ?? category.id))));
}
