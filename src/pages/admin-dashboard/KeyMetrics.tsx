import { Box, Stack, Typography } from '@mui/material';
import { ratePair } from '#contract/rates';
import { Count } from '../../components/Count.tsx';
import { Panel } from '../../components/Panel.tsx';
import { ErrorState, LoadingState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { SetupChecklist } from './SetupChecklist.tsx';
import { useSetupSteps } from './useSetupSteps.ts';

export function KeyMetrics() {
  const t = useT();
  const { recordings, reviews } = useDrillDown();
  const { data, error, refetch } = useApiQuery('GET /dashboard/admin/summary');
  return (
    <Panel title={t('dashboard.admin.metrics')}>
      {error ? (
        <ErrorState message="dashboard.admin.summaryFailed" error={error} onRetry={refetch} />
      ) : !data ? (
        <LoadingState />
      ) : (
        <Box sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: '1fr 1fr' }}>
          <Figure
            label={t('dashboard.admin.inQueue')}
            value={data.items_in_queue}
            to={recordings({ status: 'unreviewed' })}
          />
          <Figure
            label={t('dashboard.admin.reviewedToday')}
            value={data.items_reviewed_today}
            to={reviews({ date_filter: 'today' })}
          />
          <SplitOrChecklist
            approved={data.total_approved}
            rejected={data.total_rejected}
            queued={data.items_in_queue}
          />
        </Box>
      )}
    </Panel>
  );
}

const tile = { p: 2, borderRadius: 1.25, bgcolor: 'background.default' };

function Figure({ label, value, to }: { label: string; value: number; to?: string }) {
  return (
    <Box sx={{ ...tile, display: 'grid', alignContent: 'space-between' }}>
      <Typography variant="body2" color="textSecondary">
        {label}
      </Typography>
      <Typography sx={{ fontSize: '2.25rem', fontWeight: 650, letterSpacing: '-0.03em' }}>
        <Count value={value} to={to} />
      </Typography>
    </Box>
  );
}

function SplitOrChecklist({
  approved,
  rejected,
  queued,
}: Record<'approved' | 'rejected' | 'queued', number>) {
  const { steps, isLoading } = useSetupSteps({ decided: approved + rejected, queued });
  let content = <DecisionSplit approved={approved} rejected={rejected} />;
  if (isLoading) content = <LoadingState />;
  else if (steps.length) content = <SetupChecklist steps={steps} />;
  return <Box sx={{ ...tile, gridColumn: '1 / -1' }}>{content}</Box>;
}

function DecisionSplit({ approved, rejected }: { approved: number; rejected: number }) {
  const t = useT();
  const format = useFormat();
  const rates = ratePair(approved, rejected);
  return (
    <>
      <Typography variant="body2" color="textSecondary">
        {t('dashboard.admin.decisions')}
      </Typography>
      <Stack
        direction="row"
        sx={{
          my: 2,
          height: 10,
          gap: '2px',
          borderRadius: 1,
          overflow: 'hidden',
          bgcolor: rates ? undefined : 'divider',
        }}
      >
        <Box sx={{ flexGrow: rates?.approved, bgcolor: 'success.main' }} />
        <Box sx={{ flexGrow: rates?.rejected, bgcolor: 'error.main' }} />
      </Stack>
      <Stack direction="row" sx={{ justifyContent: 'space-between', '& p': { fontWeight: 600 } }}>
        <Typography color="success">
          {t('dashboard.admin.approved', { rate: format.percent(rates?.approved) })}
        </Typography>
        <Typography color="error">
          {t('dashboard.admin.rejected', { rate: format.percent(rates?.rejected) })}
        </Typography>
      </Stack>
    </>
  );
}
