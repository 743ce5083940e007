import { Box } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import type { UserWithStats } from '#contract/api/users';
import { roles } from '#contract/roles';
import { Badge } from '../../components/Badge.tsx';
import { Count } from '../../components/Count.tsx';
import { reviewsLink } from '../../components/listLink.ts';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { RowActions } from '../../components/rowActions.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { ActivationButton } from './ActivationButton.tsx';
import { PromoteButton } from './PromoteButton.tsx';

const Col = DataTable.Col<UserWithStats>;
const figure = { align: 'right', sx: { ...wrappingColumn, width: { sm: 100 } } } as const;

export function UserTable() {
  const t = useT();
  const format = useFormat();
  const { currency, has } = useBackend();
  const { date_filter, category } = useListContext().filterValues;
  const reviewsOf = (reviewer_id: string) =>
    has('back_office') ? reviewsLink({ reviewer_id, date_filter, category_id: category }) : undefined;

  return (
    <RecordTable<UserWithStats> selectable failure={{ message: 'users.accounts.failed' }}>
      <Col
        label="users.name"
        sx={{ overflowWrap: 'anywhere', minWidth: { sm: 150 } }}
        render={({ name, role, deleted_at }) => (
          <div>
            {name || t('common.notAvailable')}
            <Box sx={{ color: 'text.secondary', fontSize: '0.8125rem' }}>
              {roles.includes(role) ? t(`users.roles.${role}`) : role}{' '}
              {deleted_at && <Badge tone="error">{t('users.accounts.deactivated')}</Badge>}
            </Box>
          </div>
        )}
      />
      <Col
        label="users.email"
        sx={{ overflowWrap: 'anywhere', minWidth: { sm: 150 } }}
        render={({ email }) => email ?? t('common.notAvailable')}
      />
      <Col
        label="users.accounts.approvalRate"
        {...figure}
        render={(user) => format.number(user.approval_rate, 1)}
      />
      <Col
        label="users.accounts.reviewedItems"
        {...figure}
        render={(user) => <Count value={user.reviewed_items} to={reviewsOf(user.id)} />}
      />
      <Col
        label={t('users.accounts.totalMade', { symbol: format.currencySymbol(currency) })}
        {...figure}
        render={(user) => format.money(user.total_made, currency)}
      />
      <Col
        label="common.actions"
        align="right"
        render={(user) => (
          <RowActions>
            <PromoteButton user={user} />
            <ActivationButton
              action={user.deleted_at ? 'activate' : 'deactivate'}
              label="one"
              size="small"
              ids={[user.id]}
            />
            <AccountMenu user={user} />
          </RowActions>
        )}
      />
    </RecordTable>
  );
}
