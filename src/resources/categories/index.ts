import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const categories: ResourceProps = {
  name: 'categories',
  list: lazyNamed(() => import('./CategoryList.tsx'), 'CategoryList'),
  create: lazyNamed(() => import('./CategoryForm.tsx'), 'CategoryCreate'),
  edit: lazyNamed(() => import('./CategoryForm.tsx'), 'CategoryEdit'),
};

export { clearCategoryCache } from './cache.ts';
export { CategoryIcon } from './CategoryIcon.tsx';
export { CategoryLabel, displayName, useCategoryName } from './CategoryLabel.tsx';
export { CategorySelect } from './CategorySelect.tsx';
export { useCategories } from './useCategories.ts';
