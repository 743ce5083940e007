import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const reviews: ResourceProps = {
  name: 'reviews',
  list: lazyNamed(() => import('./ReviewList.tsx'), 'ReviewList'),
};

export { reasonLabel } from './reasonLabel.ts';
export { decisionColumn, decisionSeries } from './decisionCharts.ts';
export { MoveDialog } from './MoveDialog.tsx';
export { UndoButton } from './UndoButton.tsx';
export { useActiveTime } from './useActiveTime.ts';
export { useApproval } from './useApproval.ts';
export { useGold } from './useGold.ts';
export { useReviewRules } from './useReviewRules.ts';
