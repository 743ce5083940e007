import { Stack } from '@mui/material';
import { DataTable, useListContext } from 'react-admin';
import type { Payout } from '#contract/api/payouts';
import { RecordTable } from '../../components/RecordTable.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ContributorLink } from '../contributors/index.ts';
import { CancelPayoutButton } from './CancelPayoutButton.tsx';
import { CopyableId } from './CopyableId.tsx';
import { PayoutDetailsButton } from './PayoutDetailsButton.tsx';
import { PayoutStatus } from './PayoutStatus.tsx';
import { RetryPayoutButton } from './RetryPayoutButton.tsx';

const Col = DataTable.Col<Payout>;

export function PayoutTable({ selectable = false, ofOnePerson = false }) {
  const t = useT();
  const format = useFormat();
  const own = useBackend().has('payouts');
  const fileId = useListContext().filterValues.file_id;
  // A payout that has left this file is on another attempt, and must not be marked with this file's outcome.
  const leftFile = (payout: Payout) => !!fileId && payout.file_id !== fileId;
  return (
    <RecordTable<Payout>
      selectable={selectable}
      isRowSelectable={(payout) => !leftFile(payout)}
      loadingLabel="payouts.loading"
      failure={{ message: 'payouts.failed' }}
      empty={<EmptyState title={t('payouts.empty')} />}
    >
      <Col label="payouts.id" render={({ id }) => <CopyableId id={id} />} />
      <Col
        label="payouts.amount"
        sx={{ fontWeight: 560, whiteSpace: 'nowrap' }}
        render={({ amount, currency }) => format.money(amount, currency)}
      />
      <Col
        label="payouts.status"
        render={(payout) => <PayoutStatus payout={payout} leftFile={leftFile(payout)} />}
      />
      {!ofOnePerson && <Col label="payouts.userId" render={({ user_id }) => <CopyableId id={user_id} />} />}
      {own && !ofOnePerson && (
        <Col
          label="payouts.contributor"
          render={({ user_id, user_name }) => <ContributorLink id={user_id} name={user_name} />}
        />
      )}
      <Col
        label="payouts.requested"
        sx={{ whiteSpace: 'nowrap' }}
        render={({ requested_at }) => format.dateTime(requested_at)}
      />
      <Col
        label="common.actions"
        render={(payout) => (
          <Stack direction="row" spacing={1}>
            {own && <PayoutDetailsButton payout={payout} />}
            {payout.status === 'FAILED' && !payout.erased && !payout.cancelled_at && (
              <RetryPayoutButton id={payout.id} />
            )}
            {own && <CancelPayoutButton payout={payout} />}
          </Stack>
        )}
      />
    </RecordTable>
  );
}
