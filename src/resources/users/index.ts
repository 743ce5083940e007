import ReviewersIcon from '@mui/icons-material/GroupOutlined';
import type { Reviewer } from '#contract/api/users';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';
import { withDateWindow } from './withDateWindow.ts';

export const users: ResourceDeclaration = {
  name: 'users',
  path: '/settings#user-accounts',
  access: { view: 'manage', write: 'manage' },
  menu: { label: 'shell.menu.accounts' },
  endpoints: {
    list: 'GET /admin/users/with_stats',
    filter: withDateWindow,
    paging: skipAndLimit,
    takesIds: true,
    path: 'admin/users',
  },
  list: lazyNamed(() => import('./UserList.tsx'), 'UserList'),
};

export const reviewers: ResourceDeclaration = {
  name: 'reviewers',
  path: '/admin/manage-reviewers',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.reviewers', icon: ReviewersIcon, group: 'people' },
  endpoints: {
    list: 'GET /admin/users/qa-reviewers',
    select: (rows: Reviewer[], { available }) =>
      rows.filter(({ qa_reviewer_info }) => !available || qa_reviewer_info?.is_available === true),
  },
  list: lazyNamed(() => import('./ReviewerList.tsx'), 'ReviewerList'),
};

export { nameOf } from './nameOf.ts';
export { ReviewerInput, StaffInput } from './references.tsx';
