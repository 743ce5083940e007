import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

/** Its list is a tab of Review Quality. */
export const disagreements: ResourceDeclaration = {
  name: 'disagreements',
  access: { view: 'manage' },
  endpoints: { list: 'GET /admin/disagreements', paging: skipAndLimit },
};
