import ReasonsIcon from '@mui/icons-material/ThumbDownOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const rejectionReasons: ResourceDeclaration = {
  name: 'rejectionReasons',
  path: '/rejection-reasons',
  feature: 'corrections',
  access: { view: 'manage', read: 'review', write: 'manage' },
  menu: { label: 'shell.menu.rejectionReasons', icon: ReasonsIcon, group: 'setup' },
  endpoints: { list: 'GET /rejection_reasons', path: 'rejection_reasons' },
  list: lazyNamed(() => import('./RejectionReasonList.tsx'), 'RejectionReasonList'),
  create: lazyNamed(() => import('./RejectionReasonForm.tsx'), 'RejectionReasonCreate'),
  edit: lazyNamed(() => import('./RejectionReasonForm.tsx'), 'RejectionReasonEdit'),
};

export { ReasonField, ReasonFilterInput, ReasonInput } from './reasonInputs.tsx';
export { reasonLabel } from './reasonLabel.ts';
export { useRejectionReasons } from './useRejectionReasons.ts';
