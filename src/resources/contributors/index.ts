import ContributorsIcon from '@mui/icons-material/RecordVoiceOverOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

/** Its edit view is the contributor's page, which brings several resources together and so is in `pages`. */
export const contributors: ResourceDeclaration = {
  name: 'contributors',
  path: '/admin/contributors',
  feature: 'payouts',
  access: { view: 'manage', write: 'manage' },
  menu: { label: 'shell.menu.contributors', icon: ContributorsIcon, group: 'people' },
  endpoints: {
    list: 'GET /admin/contributors',
    paging: (params) => ({ ...skipLimitAndOrder(params), sort: params.sort?.field }),
    takesIds: true,
    path: 'admin/contributors',
  },
  list: lazyNamed(() => import('./ContributorList.tsx'), 'ContributorList'),
};

export { ContributorField, ContributorInput } from './references.tsx';
export { ContributorLink } from './ContributorLink.tsx';
export { WaitingRequests } from './WaitingRequests.tsx';
