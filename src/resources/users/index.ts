import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const reviewers: ResourceProps = {
  name: 'reviewers',
  list: lazyNamed(() => import('./ReviewerList.tsx'), 'ReviewerList'),
};

export const UserList = lazyNamed(() => import('./UserList.tsx'), 'UserList');

export { ReviewerSelect } from './ReviewerSelect.tsx';
export { nameOf, useUserName } from './useUserName.ts';
