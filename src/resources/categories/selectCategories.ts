import type { Category, NestedCategory } from '#contract/api/categories';
import { cacheNames } from './cache.ts';

export type ListedCategory = Category & { depth: number };

const flatten = (nodes: NestedCategory[], depth = 0): ListedCategory[] =>
  nodes.flatMap(({ subcategories, ...category }) => [
    { ...category, depth },
    ...flatten(subcategories, depth + 1),
  ]);

/** Lists the tree with each parent followed by its children. Every listing also refreshes the tab's stored names. */
export function selectCategories(tree: NestedCategory[], { archived }: { archived?: unknown }) {
  const categories = flatten(tree);
  cacheNames(categories);
  return categories.filter(({ archived_at }) => archived === undefined || archived === !!archived_at);
}
