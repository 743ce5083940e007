import { Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { DataTable, useListContext, useRecordContext } from 'react-admin';
import type { Payout } from '#contract/api/payouts';
import { DateTimeField } from '../../components/fields/index.ts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { ContributorField } from '../contributors/index.ts';
import { MoneyField } from '../ledger/index.ts';
import { CancelPayoutButton } from './CancelPayoutButton.tsx';
import { CopyableIdField } from './CopyableIdField.tsx';
import { PayoutDetailsButton } from './PayoutDetailsButton.tsx';
import { hasLeftFile, PayoutStatusField } from './PayoutStatusField.tsx';
import { RetryPayoutButton } from './RetryPayoutButton.tsx';

export function PayoutTable({
  bulkActionButtons,
  ofOnePerson,
}: {
  bulkActionButtons?: ReactNode;
  ofOnePerson?: boolean;
}) {
  const t = useT();
  const own = useBackend().has('payouts');
  const { filterValues } = useListContext();
  return (
    <RecordTable<Payout>
      bulkActionButtons={bulkActionButtons}
      isRowSelectable={(payout) => !hasLeftFile(payout, filterValues.file_id)}
      loadingLabel="payouts.loading"
      failure={{ message: 'payouts.failed' }}
      empty={<EmptyState title={t('payouts.empty')} />}
    >
      <DataTable.Col source="id" label="payouts.id" field={CopyableIdField} />
      <DataTable.Col source="amount" label="payouts.amount" sx={{ fontWeight: 560 }} field={MoneyField} />
      <DataTable.Col source="status" label="payouts.status" field={PayoutStatusField} />
      {!ofOnePerson && <DataTable.Col source="user_id" label="payouts.userId" field={CopyableIdField} />}
      {own && !ofOnePerson && (
        <DataTable.Col label="payouts.contributor" sx={{ '--name-width': '170px' }}>
          <ContributorField source="user_id" />
        </DataTable.Col>
      )}
      <DataTable.Col source="requested_at" label="payouts.requested" field={DateTimeField} />
      <DataTable.Col label="common.actions" field={PayoutActions} />
    </RecordTable>
  );
}

function PayoutActions() {
  const own = useBackend().has('payouts');
  const payout = useRecordContext<Payout>();
  if (!payout) return null;
  return (
    <Stack direction="row" sx={{ columnGap: 0.5, py: { sm: 0.5 }, flexWrap: 'wrap' }}>
      {own && <PayoutDetailsButton payout={payout} />}
      {payout.status === 'FAILED' && !payout.erased && !payout.cancelled_at && (
        <RetryPayoutButton id={payout.id} />
      )}
      {own && <CancelPayoutButton payout={payout} />}
    </Stack>
  );
}
