import { useQuery } from '@tanstack/react-query';
import type { Category, NestedCategory } from '#contract/api/categories';
import { useConsoleData } from '../../dataProvider/index.ts';
import { cacheNames } from './cache.ts';

/** The key starts with the resource's name, so that invalidating `['categories']` covers it. */
const categoriesQueryKey = ['categories', 'tree'];

const flatten = (nodes: NestedCategory[], depth = 0): (Category & { depth: number })[] =>
  nodes.flatMap(({ subcategories, ...category }) => [
    { ...category, depth },
    ...flatten(subcategories, depth + 1),
  ]);

/** Every category, each parent followed by its children. */
export function useCategories() {
  const dataProvider = useConsoleData();
  return useQuery({
    queryKey: categoriesQueryKey,
    staleTime: 5 * 60_000,
    // Every row of a list observes this query, and each would otherwise repeat a failed request.
    retryOnMount: false,
    async queryFn() {
      const categories = flatten((await dataProvider.call('GET /category/nested')).data);
      cacheNames(categories);
      return categories;
    },
  });
}
