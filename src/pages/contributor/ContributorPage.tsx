import { Alert, Box, Button, Stack } from '@mui/material';
import { useParams } from 'react-router-dom';
import type { ContributorDetail } from '#contract/api/contributors';
import { BackButton } from '../../components/BackButton.tsx';
import { DescriptionList } from '../../components/DescriptionList.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { Panel } from '../../components/Panel.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';
import { ContributorActivity } from './ContributorActivity.tsx';
import { ContributorForm } from './ContributorForm.tsx';
import { EraseButton } from './EraseButton.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { RejectAllButton } from './RejectAllButton.tsx';
import { AddressRequest, ErasureRequest } from './Requests.tsx';

export function ContributorPage() {
  const { id = '' } = useParams();
  const { data, error, refetch } = useApiQuery(
    'GET /admin/contributors/:id',
    { params: { id } },
    { gcTime: 0 },
  );
  if (data) return <Contributor key={id} contributor={data} />;
  return error ? (
    <ErrorState message="contributors.loadFailed" error={error} onRetry={refetch} />
  ) : (
    <LoadingState />
  );
}

function Contributor({ contributor }: { contributor: ContributorDetail }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { call } = useConsoleData();
  const { id, name, email, on_hold, erased_at, approved, rejected, rejection_reasons } = contributor;
  const hold = useCommand(
    () => call('PUT /admin/contributors/:id', { params: { id }, body: { on_hold: !on_hold } }),
    {
      failure: 'contributors.details.failed',
    },
  );

  return (
    <>
      <PageHeader
        back={<BackButton />}
        title={erased_at ? t('contributors.erasedName') : name}
        subtitle={
          erased_at ? t('contributors.erased', { date: format.date(erased_at) }) : email !== name && email
        }
      >
        {!erased_at && (
          <>
            <Button variant="outlined" disabled={hold.isPending} onClick={() => hold.mutate()}>
              {t(on_hold ? 'contributors.hold.lift' : 'contributors.hold.put')}
            </Button>
            <RejectAllButton contributor={contributor} />
            {!contributor.is_staff && <EraseButton contributor={contributor} />}
          </>
        )}
      </PageHeader>
      <Stack spacing={2}>
        {on_hold && !erased_at && <Alert severity="warning">{t('contributors.hold.notice')}</Alert>}
        {contributor.requested_payout_address && (
          <AddressRequest contributor={contributor} address={contributor.requested_payout_address} />
        )}
        <ErasureRequest contributor={contributor} />
        <StatCards
          stats={[
            { label: t('contributors.submitted'), text: format.number(contributor.submitted) },
            {
              label: t('contributors.approvalRate'),
              text: format.percent(contributor.approval_rate),
              note: t('contributors.decided', {
                approved: format.number(approved),
                rejected: format.number(rejected),
              }),
            },
            { label: t('contributors.totalMade'), text: format.money(contributor.total_made, currency) },
            { label: t('contributors.balance'), text: format.money(contributor.balance, currency) },
          ]}
        />
        <Box
          sx={{
            display: 'grid',
            gap: 2,
            alignItems: 'start',
            gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' },
          }}
        >
          <ContributorActivity id={id} />
          <Stack spacing={2}>
            {!erased_at && <ContributorForm contributor={contributor} />}
            {!erased_at && <LinkPanel contributor={contributor} />}
            <Panel title={t('contributors.reasons.title')}>
              {rejection_reasons.length ? (
                <Box sx={{ '& dl': { gridTemplateColumns: '1fr auto' } }}>
                  <DescriptionList
                    items={rejection_reasons.map(({ reason, count }) => [
                      reasonLabel(reason, t),
                      format.number(count),
                    ])}
                  />
                </Box>
              ) : (
                <Box sx={{ typography: 'body2', color: 'text.secondary' }}>
                  {t('contributors.reasons.none')}
                </Box>
              )}
            </Panel>
          </Stack>
        </Box>
      </Stack>
    </>
  );
}
