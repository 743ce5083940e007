import { lazyNamed } from '../../components/lazyNamed.ts';

export const TargetList = lazyNamed(() => import('./TargetList.tsx'), 'TargetList');

export { TargetOutcome, useTargetText } from './targetText.tsx';
