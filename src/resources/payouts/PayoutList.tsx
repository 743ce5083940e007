import { Card, Stack } from '@mui/material';
import { useListContext } from 'react-admin';
import { Badge } from '../../components/Badge.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { ListBody } from '../../components/list/ListBody.tsx';
import { RecordListBase } from '../../components/list/RecordListBase.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { ErrorState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { MakeFileButton } from './MakeFileButton.tsx';
import { MarkButton } from './MarkButton.tsx';
import { PayoutFiles } from './PayoutFiles.tsx';
import { payoutFilters } from './payoutFilters.tsx';
import { PayoutNotices } from './PayoutNotices.tsx';
import { PayoutTable } from './PayoutTable.tsx';
import { PayoutTotals } from './PayoutTotals.tsx';
import { RetrySelectedButton } from './RetrySelectedButton.tsx';
import { RunPayoutsButton } from './RunPayoutsButton.tsx';
import { useFollowedOverview } from './useFollowedOverview.ts';

const bulkActions = (
  <>
    <RetrySelectedButton />
    <MarkButton status="COMPLETED" />
    <MarkButton status="UNCLAIMED" />
    <MarkButton status="FAILED" />
  </>
);

export const PayoutList = () => (
  <RecordListBase>
    <PayoutHistory />
  </RecordListBase>
);

function PayoutHistory() {
  const t = useT();
  const own = useBackend().has('payouts');
  const { error, refetch } = useListContext();
  const overview = useFollowedOverview();
  if (error) return <ErrorState message="payouts.failed" error={error} onRetry={refetch} />;

  return (
    <>
      <PageHeader title={t('payouts.title')} subtitle={t('payouts.subtitle')}>
        <ExportCsvButton />
        {overview && !overview.frozen_since && (
          <>
            <Badge tone={overview.sending === 'paypal_sandbox' ? 'warning' : 'neutral'}>
              {t(`payouts.sending.${overview.sending}`)}
            </Badge>
            <MakeFileButton overview={overview} />
            <RunPayoutsButton automatic={overview.sending !== 'file'} />
          </>
        )}
      </PageHeader>
      <Stack spacing={2}>
        {overview && <PayoutNotices overview={overview} />}
        {own && <PayoutTotals />}
        <Card>
          <ListBody filters={payoutFilters}>
            <PayoutTable bulkActionButtons={own && bulkActions} />
          </ListBody>
        </Card>
        {own && <PayoutFiles />}
      </Stack>
    </>
  );
}
