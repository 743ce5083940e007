import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const tokens: ResourceDeclaration = {
  name: 'tokens',
  path: '/settings#api-tokens',
  feature: 'back_office',
  access: { view: 'manage', write: 'manage' },
  menu: { label: 'shell.menu.tokens' },
  endpoints: { list: 'GET /admin/tokens', paging: skipAndLimit, path: 'admin/tokens' },
  list: lazyNamed(() => import('./TokenList.tsx'), 'TokenList'),
};
