import { Button, Card, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import type { ResponseOf } from '#contract/api/calls';
import { ratePair } from '#contract/rates';
import { useCan } from '../../authProvider/index.ts';
import { PageHeader } from '../../components/PageHeader.tsx';
import { PanelGrid } from '../../components/PanelGrid.tsx';
import { StatCards } from '../../components/StatCards.tsx';
import { EmptyState, LoadingState } from '../../components/states.tsx';
import { statusOf, useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { DecisionDonut } from './DecisionDonut.tsx';
import { OwnPerDay, OwnReasons, OwnTargets } from './furtherPanels.tsx';
import { OwnFailure } from './OwnFailure.tsx';

export function OwnAnalytics() {
  const t = useT();
  const { data, error, isPending, refetch } = useApiQuery('GET /analytics/reviewer/me');
  const seesProgress = useCan('progress');

  let content;
  if (isPending) content = <LoadingState label="analytics.own.loading" />;
  else if (error && statusOf(error) !== 404) content = <OwnFailure error={error} onRetry={refetch} />;
  else if (data?.my_total_reviews == null)
    content = (
      <Card>
        <EmptyState title={t('analytics.own.none')} />
      </Card>
    );
  else content = <Figures totals={data} />;

  return (
    <>
      <PageHeader title={t('analytics.own.title')} subtitle={t('analytics.own.subtitle')}>
        {seesProgress && (
          <Button component={Link} to="/admin/collection-progress" variant="outlined">
            {t('analytics.seeProgress')}
          </Button>
        )}
      </PageHeader>
      {content}
    </>
  );
}

function Figures({ totals }: { totals: ResponseOf<'GET /analytics/reviewer/me'> }) {
  const t = useT();
  const format = useFormat();
  const { ownReviews } = useDrillDown();
  const extended = useBackend().has('back_office');
  const { my_approved_reviews: approved, my_rejected_reviews: rejected, my_avg_review_ms: ms } = totals;
  const rates = ratePair(approved, rejected);

  return (
    <Stack sx={{ gap: 2.5 }}>
      <StatCards
        stats={[
          {
            label: t('analytics.totalReviewed'),
            text: format.number(totals.my_total_reviews),
            to: !!rates && ownReviews({}),
          },
          { label: t('analytics.avgTime'), text: format.seconds(ms == null ? null : ms / 1000) },
          {
            label: t('analytics.approvalRate'),
            text: format.percent(rates?.approved),
            to: approved > 0 && ownReviews({ decision: 'approve' }),
          },
          {
            label: t('analytics.rejectionRate'),
            text: format.percent(rates?.rejected),
            to: rejected > 0 && ownReviews({ decision: 'reject' }),
          },
        ]}
      />
      <PanelGrid shares={extended ? [2, 3] : [1]}>
        <DecisionDonut approved={approved} rejected={rejected} />
        {extended && <OwnPerDay />}
      </PanelGrid>
      {extended && (
        <PanelGrid shares={[2, 3]}>
          <OwnReasons />
          <OwnTargets />
        </PanelGrid>
      )}
    </Stack>
  );
}
