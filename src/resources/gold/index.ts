import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

/** Its list is a tab of Review Quality. */
export const gold: ResourceDeclaration = {
  name: 'gold',
  access: { view: 'manage' },
  endpoints: { list: 'GET /admin/gold', paging: skipAndLimit },
};

export { GoldMenu } from './GoldMenu.tsx';
export { useGold } from './useGold.ts';
