import CompaniesIcon from '@mui/icons-material/BusinessOutlined';
import type { Company } from '#contract/api/companies';
import { lazyNamed } from '../../components/lazyNamed.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const companies: ResourceDeclaration = {
  name: 'companies',
  path: '/companies',
  feature: 'back_office',
  access: { view: 'manage', write: 'manage' },
  menu: { label: 'shell.menu.companies', icon: CompaniesIcon, group: 'setup' },
  endpoints: {
    list: 'GET /admin/companies',
    select: (rows: Company[], { archived }) =>
      rows.filter((row) => archived === undefined || archived === !!row.archived_at),
    path: 'admin/companies',
  },
  list: lazyNamed(() => import('./CompanyList.tsx'), 'CompanyList'),
  create: lazyNamed(() => import('./CompanyForm.tsx'), 'CompanyCreate'),
  edit: lazyNamed(() => import('./CompanyForm.tsx'), 'CompanyEdit'),
};

export { CompanyField, CompanyFilterInput, CompanyInput } from './references.tsx';
export { DeliveryField, DeliveryInput, DeliveryLink, deliveryPath } from './deliveryReferences.tsx';
