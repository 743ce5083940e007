import { Alert, Button, Stack } from '@mui/material';
import { useGetIdentity } from 'react-admin';
import { Link } from 'react-router-dom';
import { useCan } from '../../authProvider/index.ts';
import { PageHeader } from '../../components/PageHeader.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { LoadingState } from '../../components/states.tsx';
import { useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { ConfidenceBands } from './ConfidenceBands.tsx';
import { Consistency } from './Consistency.tsx';
import { DailyFlow } from './DailyFlow.tsx';
import { ModelAgreement } from './ModelAgreement.tsx';
import { QueueHealth } from './QueueHealth.tsx';
import { RejectionReasons } from './RejectionReasons.tsx';
import { StatusShares } from './StatusShares.tsx';
import { SummaryCards } from './SummaryCards.tsx';
import { TeamReview } from './TeamReview.tsx';

export function AnalyticsPage() {
  const t = useT();
  const { isPending } = useGetIdentity();
  const allowed = useCan('analytics');
  const backend = useBackend();
  const extended = backend.has('back_office');
  if (isPending) return <LoadingState label="analytics.loadingUser" />;

  return (
    <>
      <PageHeader title={t('analytics.title')} subtitle={allowed && t('analytics.subtitle')}>
        <Button component={Link} to="/analytics-individual" variant="outlined">
          {t('analytics.own.title')}
        </Button>
        {allowed && (
          <Button component={Link} to="/admin/collection-progress" variant="contained">
            {t('analytics.seeProgress')}
          </Button>
        )}
      </PageHeader>
      {allowed ? (
        <Stack sx={{ gap: 2.5 }}>
          <SummaryCards />
          {extended && <DailyFlow />}
          <PanelGrid shares={[2, 3]}>
            <TeamReview />
            <QueueHealth />
          </PanelGrid>
          <PanelGrid shares={extended ? [2, 3] : [1]}>
            <StatusShares />
            {extended && <ConfidenceBands />}
          </PanelGrid>
          {extended && <RejectionReasons />}
          {extended && <Consistency />}
          {backend.has('predictions') && <ModelAgreement />}
        </Stack>
      ) : (
        <Alert severity="info">{t('analytics.restricted')}</Alert>
      )}
    </>
  );
}
