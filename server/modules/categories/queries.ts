import { eq, type SQL } from 'drizzle-orm';
import { branchOf, slugOf } from '#contract/categories';
import { idsOf, isUuid, type Db } from '../../db/db.ts';
import { equalTo } from '../../db/rollups/index.ts';
import { categories } from '../../db/schema/index.ts';
import { inIds } from '../../db/sql.ts';

export const allCategories = (db: Db) => db.select().from(categories).orderBy(categories.slug);

export async function findCategory(db: Db, id: string) {
  return (await db.select().from(categories).where(eq(categories.id, id)))[0];
}

/** A slug or an id is accepted in place of a name. */
export async function findCategoryByName(db: Db, text: string) {
  const match = isUuid(text) ? eq(categories.id, text) : eq(categories.slug, slugOf(text));
  return (await db.select().from(categories).where(match))[0];
}

/** Builds the condition for a category filter, which by default takes in the subcategories too. */
export async function categoryCondition(db: Db, id: string | undefined, withChildren = true) {
  const branch = id && withChildren ? idsOf(branchOf(await allCategories(db), id)) : [];
  return branch.length > 1 ? (column: SQL) => inIds(column, branch) : equalTo(id);
}
