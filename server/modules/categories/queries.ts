import { eq, sql, type SQL } from 'drizzle-orm';
import { branchOf, slugOf } from '#contract/categories';
import { inIds, isUuid, queryRows, type Db } from '../../db/db.ts';
import { equalTo, rollupQuery, submissionRollup, sumSql } from '../../db/rollups/index.ts';
import { categories } from '../../db/schema/index.ts';

export const allCategories = (db: Db) => db.select().from(categories).orderBy(categories.slug);

export async function findCategory(db: Db, id: string) {
  return (await db.select().from(categories).where(eq(categories.id, id)))[0];
}

/** By id, name or slug. */
export async function findCategoryByName(db: Db, text: string) {
  if (isUuid(text)) return findCategory(db, text);
  return (
    await db
      .select()
      .from(categories)
      .where(eq(categories.slug, slugOf(text)))
  )[0];
}

/** The condition that a category filter stands for. */
export async function categoryCondition(db: Db, id: string | undefined, withChildren = true) {
  const branch =
    id && withChildren ? branchOf(await allCategories(db), id).map((category) => category.id) : [];
  return branch.length > 1 ? (column: SQL) => inIds(column, branch) : equalTo(id);
}

export async function submissionCounts(db: Db) {
  const query = sql`select category_id, ${sumSql()} as n from ${rollupQuery(submissionRollup, { by: ['category_id'] })} group by 1`;
  return new Map(
    (await queryRows<{ category_id: string; n: number }>(db, query)).map((row) => [row.category_id, row.n]),
  );
}
