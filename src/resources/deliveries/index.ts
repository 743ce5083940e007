import DeliveryIcon from '@mui/icons-material/LocalShippingOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipAndLimit, skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { PageDeclaration, ResourceDeclaration } from '../declaration.ts';

export const deliveries: ResourceDeclaration = {
  name: 'deliveries',
  path: '/admin/deliveries',
  feature: 'deliveries',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.deliveries', icon: DeliveryIcon },
  endpoints: {
    list: 'GET /admin/deliveries',
    paging: skipLimitAndOrder,
    takesIds: true,
    path: 'admin/deliveries',
  },
  list: lazyNamed(() => import('./DeliveryList.tsx'), 'DeliveryList'),
};

export const deliveryPage: PageDeclaration = {
  path: '/admin/deliveries/:id',
  access: 'manage',
  feature: 'deliveries',
  page: lazyNamed(() => import('./DeliveryPage.tsx'), 'DeliveryPage'),
};

/** This list is a panel of a delivery's page. */
export const deliveryProblems: ResourceDeclaration = {
  name: 'deliveryProblems',
  access: { view: 'manage' },
  endpoints: { list: 'GET /admin/deliveries/:id/problems', paging: skipAndLimit, parent: 'delivery_id' },
};
