import { Alert, Box, Button, Stack } from '@mui/material';
import { useNotify } from 'react-admin';
import type { SpotCheck } from '#contract/api/spotChecks';
import { sampleOutcomes, type SampleOutcome } from '#contract/spotChecks';
import { recordingsLink } from '../../components/listLink.ts';
import { Panel } from '../../components/Panel.tsx';
import { TextLink } from '../../components/TextLink.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ShareBar } from '../../components/ShareBar.tsx';

const colors: Record<SampleOutcome, string> = {
  good: 'success.main',
  rejected: 'error.main',
  moved: 'error.main',
  withdrawn: 'error.main',
  unheard: 'warning.main',
  assigned: 'info.main',
  unassigned: 'action.disabled',
};

/** Shows what has become of the sample, and offers the two things that can get the remainder heard. */
export function SamplePanel({ check: { id, state, outcomes } }: { check: SpotCheck }) {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const { call } = useConsoleData();
  const sample = { spot_check_id: id, lot_part: 'sample' } as const;
  const shown = sampleOutcomes.filter(
    (outcome) => outcomes[outcome] || outcome === 'good' || outcome === 'rejected',
  );

  const assign = useCommand(() => call('POST /submission/assign_matching', { query: sample, body: {} }), {
    failure: 'queue.outcome.assign.failed',
    success: ({ assigned }) =>
      assigned > 0 && t('queue.outcome.assign.done', { count: format.number(assigned) }),
    onDone({ failed }) {
      for (const { count, reason } of failed)
        notify(t('corrections.leftOut', { count: format.number(count), reason }), { type: 'error' });
    },
  });
  const reopen = useCommand(() => call('POST /admin/spot_checks/:id/reopen_unheard', { params: { id } }), {
    failure: 'spotChecks.failed',
    success: () => t('spotChecks.sample.reopened'),
  });

  return (
    <Panel
      title={t('spotChecks.sample.title')}
      action={
        <Box sx={{ typography: 'body2' }}>
          <TextLink to={recordingsLink(sample)}>{t('spotChecks.sample.show')}</TextLink>
        </Box>
      }
    >
      <Stack sx={{ gap: 2, mt: 0.5 }}>
        <ShareBar parts={shown.map((outcome) => ({ count: outcomes[outcome], color: colors[outcome] }))} />
        <Stack component="ul" sx={{ m: 0, p: 0, gap: 1.25, typography: 'body2' }}>
          {shown.map((outcome) => (
            <Stack key={outcome} component="li" direction="row" sx={{ gap: 1.25, alignItems: 'center' }}>
              <Box
                sx={{ width: 10, height: 10, flexShrink: 0, borderRadius: '50%', bgcolor: colors[outcome] }}
              />
              <Box sx={{ flexGrow: 1 }}>{t(`spotChecks.outcomes.${outcome}`)}</Box>
              <Box sx={{ fontWeight: 600 }}>{format.number(outcomes[outcome])}</Box>
            </Stack>
          ))}
        </Stack>
        {state === 'sampling' && outcomes.unheard > 0 && (
          <Alert severity="warning">
            {t('spotChecks.sample.unheard', format.count(outcomes.unheard))}
            <Box sx={{ mt: 1 }}>
              <Button
                color="inherit"
                variant="outlined"
                size="small"
                disabled={reopen.isPending}
                onClick={() => reopen.mutate()}
              >
                {t('spotChecks.sample.reopen')}
              </Button>
            </Box>
          </Alert>
        )}
        {state === 'sampling' && outcomes.unassigned > 0 && (
          <Button
            variant="contained"
            sx={{ alignSelf: 'start' }}
            disabled={assign.isPending}
            onClick={() => assign.mutate()}
          >
            {t('spotChecks.sample.assign')}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}
