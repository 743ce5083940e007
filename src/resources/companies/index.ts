import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const companies: ResourceProps = {
  name: 'companies',
  list: lazyNamed(() => import('./CompanyList.tsx'), 'CompanyList'),
  create: lazyNamed(() => import('./CompanyForm.tsx'), 'CompanyCreate'),
  edit: lazyNamed(() => import('./CompanyForm.tsx'), 'CompanyEdit'),
};
