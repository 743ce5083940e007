import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const events: ResourceProps = {
  name: 'events',
  list: lazyNamed(() => import('./EventList.tsx'), 'EventList'),
};
