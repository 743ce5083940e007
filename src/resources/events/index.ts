import AuditIcon from '@mui/icons-material/HistoryOutlined';
import { lazyNamed } from '../../components/lazyNamed.ts';
import { skipLimitAndOrder } from '../../dataProvider/index.ts';
import type { ResourceDeclaration } from '../declaration.ts';

export const events: ResourceDeclaration = {
  name: 'events',
  path: '/admin/audit-log',
  feature: 'quality',
  access: { view: 'manage' },
  menu: { label: 'shell.menu.audit', icon: AuditIcon, group: 'reports' },
  endpoints: { list: 'GET /admin/events', paging: skipLimitAndOrder },
  list: lazyNamed(() => import('./EventList.tsx'), 'EventList'),
};

export { useEventText } from './describeEvent.ts';
