import PayoutsIcon from '@mui/icons-material/PaymentsOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';
import { payoutQuery } from './payoutQuery.ts';

export const payouts: ResourceDeclaration = {
  name: 'payouts',
  path: '/admin/payouts',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.payouts', icon: PayoutsIcon, group: 'people' },
  endpoints: {
    list: 'GET /admin/payout/all',
    filter: payoutQuery,
    paging: ({ pagination }) => ({ page: pagination?.page, limit: pagination?.perPage }),
  },
  list: lazyNamed(() => import('./PayoutList.tsx'), 'PayoutList'),
};

export const payoutFiles: ResourceDeclaration = {
  name: 'payoutFiles',
  access: { view: 'manage' },
  endpoints: { list: 'GET /admin/payout/files', paging: skipAndLimit },
};

export { PayoutTable } from './PayoutTable.tsx';
