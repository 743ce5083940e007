import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const payouts: ResourceProps = {
  name: 'payouts',
  list: lazyNamed(() => import('./PayoutList.tsx'), 'PayoutList'),
};

export const PayoutTable = lazyNamed<'PayoutTable', { ofOnePerson?: boolean }>(
  () => import('./PayoutTable.tsx'),
  'PayoutTable',
);
