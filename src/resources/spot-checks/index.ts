import SpotCheckIcon from '@mui/icons-material/FactCheckOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { PageDeclaration, ResourceDeclaration } from '../declaration.ts';

export const spotChecks: ResourceDeclaration = {
  name: 'spotChecks',
  path: '/admin/spot-checks',
  feature: 'spot_checks',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.spotChecks', icon: SpotCheckIcon },
  endpoints: { list: 'GET /admin/spot_checks', paging: skipLimitAndOrder, path: 'admin/spot_checks' },
  list: lazyNamed(() => import('./SpotCheckList.tsx'), 'SpotCheckList'),
};

export const spotCheckPage: PageDeclaration = {
  path: '/admin/spot-checks/:id',
  access: 'manage',
  feature: 'spot_checks',
  page: lazyNamed(() => import('./SpotCheckPage.tsx'), 'SpotCheckPage'),
};

export { FilterSummary } from './FilterSummary.tsx';
export { HeldField } from './HeldField.tsx';
export { SpotCheckLink } from './SpotCheckLink.tsx';
export { StartDialog } from './StartDialog.tsx';
export { StartSpotCheckButton } from './StartSpotCheckButton.tsx';
export { promiseWords } from './wording.ts';
