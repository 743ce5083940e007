import { lazyNamed } from '../../components/lazyNamed.ts';

export const TokenList = lazyNamed(() => import('./TokenList.tsx'), 'TokenList');
