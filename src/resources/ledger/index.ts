import { skipAndLimit } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const ledger: ResourceDeclaration = {
  name: 'ledger',
  access: { view: 'manage' },
  endpoints: { list: 'GET /admin/ledger', paging: skipAndLimit },
};

export { LedgerList } from './LedgerList.tsx';
export { MoneyField } from './MoneyField.tsx';
