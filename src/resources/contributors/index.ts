import type { ResourceProps } from 'react-admin';
import { lazyNamed } from '../../components/lazyNamed.ts';

export const contributors: ResourceProps = {
  name: 'contributors',
  list: lazyNamed(() => import('./ContributorList.tsx'), 'ContributorList'),
};

export { ContributorLink } from './ContributorLink.tsx';
