import CategoriesIcon from '@mui/icons-material/CategoryOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import type { ResourceDeclaration } from '../declaration.ts';
import { selectCategories } from './selectCategories.ts';

export const categories: ResourceDeclaration = {
  name: 'categories',
  path: '/categories',
  feature: 'back_office',
  access: { view: 'manage', read: 'review', write: 'manage' },
  menu: { label: 'shell.menu.categories', icon: CategoriesIcon, group: 'setup' },
  endpoints: { list: 'GET /category/nested', select: selectCategories, path: 'category' },
  list: lazyNamed(() => import('./CategoryList.tsx'), 'CategoryList'),
  create: lazyNamed(() => import('./CategoryForm.tsx'), 'CategoryCreate'),
  edit: lazyNamed(() => import('./CategoryForm.tsx'), 'CategoryEdit'),
};

export { clearCategoryCache } from './cache.ts';
export { CategoryDialog } from './CategoryDialog.tsx';
export { CategoryIcon } from './CategoryIcon.tsx';
export { CategoryField, CategoryLabel, displayName, useCategoryName } from './CategoryLabel.tsx';
export { CategoryFilterInput, CategoryInput } from './CategoryInput.tsx';
export { TargetField } from './TargetField.tsx';
export { useCategories } from './useCategories.ts';
export { RateInput } from './RateInput.tsx';
