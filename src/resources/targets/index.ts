import { lazyNamed } from '../../components/lazyNamed.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const targets: ResourceDeclaration = {
  name: 'targets',
  path: '/settings#performance-targets',
  feature: 'back_office',
  access: { view: 'manage', write: 'manage' },
  menu: { label: 'shell.menu.targets' },
  endpoints: { path: 'admin/performance_targets' },
  list: lazyNamed(() => import('./TargetList.tsx'), 'TargetList'),
  create: lazyNamed(() => import('./TargetForm.tsx'), 'TargetCreate'),
  edit: lazyNamed(() => import('./TargetForm.tsx'), 'TargetEdit'),
};

export { targetColumns } from './targetColumns.tsx';
