import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable, useListContext, useRecordContext } from 'react-admin';
import type { UserWithStats } from '#contract/api/users';
import { roles } from '#contract/roles';
import { Badge } from '../../components/Badge.tsx';
import { RowActions } from '../../components/buttons/index.ts';
import { CountField, DecimalField, NameOrNotAvailableField } from '../../components/fields/index.ts';
import { reviewsLink } from '../../components/listLink.ts';
import { RecordTable, wrappingColumn } from '../../components/RecordTable.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { MoneyField } from '../ledger/index.ts';
import { AccountMenu } from './AccountMenu.tsx';
import { ActivationButton } from './ActivationButton.tsx';
import { PromoteButton } from './PromoteButton.tsx';

const figure = { align: 'right', sx: { ...wrappingColumn, width: { sm: 90 } } } as const;

export function UserTable({ bulkActionButtons }: { bulkActionButtons: ReactNode }) {
  const t = useT();
  const format = useFormat();
  const { currency, has } = useBackend();
  const { date_filter, category } = useListContext().filterValues;
  const reviewsOf = ({ id }: UserWithStats) =>
    has('back_office') ? reviewsLink({ reviewer_id: id, date_filter, category_id: category }) : undefined;

  return (
    <RecordTable bulkActionButtons={bulkActionButtons} failure={{ message: 'users.accounts.failed' }}>
      <DataTable.Col source="name" label="users.name" field={NameAndRoleField} />
      <DataTable.Col source="email" label="users.email" field={NameOrNotAvailableField} />
      <DataTable.Col
        source="approval_rate"
        label="users.accounts.approvalRate"
        {...figure}
        field={DecimalField}
      />
      <DataTable.Col label="users.accounts.reviewedItems" {...figure}>
        <CountField source="reviewed_items" link={reviewsOf} />
      </DataTable.Col>
      <DataTable.Col
        source="total_made"
        label={t('users.accounts.totalMade', { symbol: format.currencySymbol(currency) })}
        {...figure}
        field={MoneyField}
      />
      <DataTable.Col label="common.actions" align="right" field={UserActions} />
    </RecordTable>
  );
}

function NameAndRoleField() {
  const t = useT();
  const user = useRecordContext<UserWithStats>();
  if (!user) return null;
  return (
    <Box sx={{ '--name-width': '180px' }}>
      <NameOrNotAvailableField source="name" />
      <Box sx={{ color: 'text.secondary', fontSize: '0.8125rem' }}>
        {roles.includes(user.role) ? t(`users.roles.${user.role}`) : user.role}{' '}
        {user.deleted_at && <Badge tone="error">{t('users.accounts.deactivated')}</Badge>}
      </Box>
    </Box>
  );
}

function UserActions() {
  const user = useRecordContext<UserWithStats>();
  if (!user) return null;
  return (
    <RowActions>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'flex-end', columnGap: 0.5 }}>
        <PromoteButton user={user} />
        <ActivationButton
          action={user.deleted_at ? 'activate' : 'deactivate'}
          label="one"
          size="small"
          ids={[user.id]}
        />
      </Box>
      <AccountMenu user={user} />
    </RowActions>
  );
}
