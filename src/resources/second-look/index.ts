import SecondLookIcon from '@mui/icons-material/HearingOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const secondLook: ResourceDeclaration = {
  name: 'secondLook',
  path: '/admin/second-look',
  feature: 'predictions',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.secondLook', icon: SecondLookIcon },
  endpoints: { list: 'GET /admin/second_look', paging: skipAndLimit },
  list: lazyNamed(() => import('./SecondLookList.tsx'), 'SecondLookList'),
};
