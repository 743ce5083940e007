import ReleaseIcon from '@mui/icons-material/Inventory2Outlined';
import type { Call } from '#contract/api/calls';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit, skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { PageDeclaration, ResourceDeclaration } from '../declaration.ts';

export const releases: ResourceDeclaration = {
  name: 'releases',
  path: '/admin/releases',
  feature: 'releases',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.releases', icon: ReleaseIcon },
  endpoints: { list: 'GET /admin/releases', paging: skipLimitAndOrder, path: 'admin/releases' },
  list: lazyNamed(() => import('./ReleaseList.tsx'), 'ReleaseList'),
};

export const releasePage: PageDeclaration = {
  path: '/admin/releases/:id',
  access: 'manage',
  feature: 'releases',
  page: lazyNamed(() => import('./ReleasePage.tsx'), 'ReleasePage'),
};

const listOfRelease = (name: string, list: Call): ResourceDeclaration => ({
  name,
  access: { view: 'manage' },
  endpoints: { list, paging: skipAndLimit, parent: 'release_id' },
});

/** These lists are panels of a release's page. */
export const releaseLists = [
  listOfRelease('releaseChanges', 'GET /admin/releases/:id/changes'),
  listOfRelease('releaseAmendments', 'GET /admin/releases/:id/amendments'),
  listOfRelease('releaseLeftOut', 'GET /admin/releases/:id/left_out'),
];

export { AffectedReleases } from './AffectedReleases.tsx';
export { CreateReleaseButton } from './CreateReleaseButton.tsx';
export { ReleaseLinks } from './ReleaseLinks.tsx';
export { useReleases } from './useReleases.ts';
