import ReviewedIcon from '@mui/icons-material/TaskAltOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit, skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const reviews: ResourceDeclaration = {
  name: 'reviews',
  path: '/reviewed',
  access: { view: 'review' },
  menu: { label: 'shell.menu.reviewed', icon: ReviewedIcon },
  endpoints: {
    list: 'GET /submission/reviews',
    paging: (params, backend) => (backend.has('earshot') ? skipLimitAndOrder(params) : skipAndLimit(params)),
  },
  list: lazyNamed(() => import('./ReviewList.tsx'), 'ReviewList'),
};

export { BetterCategoryButton } from './BetterCategoryButton.tsx';
export { decisionColumn, decisionSeries } from './decisionCharts.ts';
export { MoveDialog } from './MoveDialog.tsx';
export { UndoButton } from './UndoButton.tsx';
export { useActiveTime } from './useActiveTime.ts';
export { useApproval } from './useApproval.ts';
export { useReviewRules } from './useReviewRules.ts';
