import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

/** Its list is a tab of the Contributor Page screen. */
export const invitations: ResourceDeclaration = {
  name: 'invitations',
  feature: 'contributor_page',
  access: { view: 'manage', write: 'manage' },
  endpoints: { list: 'GET /admin/invitations', paging: skipAndLimit, path: 'admin/invitations' },
};

export { InvitationList } from './InvitationList.tsx';
