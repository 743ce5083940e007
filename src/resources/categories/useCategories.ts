import { useGetList } from 'react-admin';
import { allRows } from '../../dataProvider/index.ts';
import type { ListedCategory } from './selectCategories.ts';

/** Every category, each parent followed by its children. */
export const useCategories = () =>
  useGetList<ListedCategory>(
    'categories',
    { pagination: allRows },
    // Several parts of a screen observe this query, and each would otherwise repeat a failed request.
    { staleTime: 5 * 60_000, retryOnMount: false },
  );
