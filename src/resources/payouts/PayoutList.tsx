import { Card, Stack } from '@mui/material';
import { useListContext } from 'react-admin';
import { Badge } from '../../components/Badge.tsx';
import { ExportCsvButton } from '../../components/ExportCsvButton.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Pager } from '../../components/Pager.tsx';
import { RecordList } from '../../components/RecordList.tsx';
import { ErrorState } from '../../components/states.tsx';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { MakeFileButton } from './MakeFileButton.tsx';
import { MarkBar } from './MarkBar.tsx';
import { PayoutFiles } from './PayoutFiles.tsx';
import { PayoutFilters } from './PayoutFilters.tsx';
import { PayoutNotices } from './PayoutNotices.tsx';
import { PayoutTable } from './PayoutTable.tsx';
import { PayoutTotals } from './PayoutTotals.tsx';
import { RunPayoutsButton } from './RunPayoutsButton.tsx';

export const PayoutList = () => (
  <RecordList>
    <PayoutHistory />
  </RecordList>
);

function PayoutHistory() {
  const t = useT();
  const own = useBackend().has('payouts');
  const { error, refetch } = useListContext();
  const { data: overview } = useApiQuery('GET /admin/payout/overview', undefined, {
    enabled: own,
    // Sending goes on in the background, so a pause can begin while the page is open.
    refetchInterval: ({ state }) => state.data?.sending !== 'file' && 10_000,
  });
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
          <PayoutFilters />
          {own && <MarkBar />}
          <PayoutTable selectable={own} />
          <Pager hideSinglePage />
        </Card>
        {own && <PayoutFiles />}
      </Stack>
    </>
  );
}
