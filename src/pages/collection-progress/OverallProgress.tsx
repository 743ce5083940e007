import { LinearProgress, Link, Stack, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { ResponseOf } from '#contract/api/calls';
import { percent } from '#contract/rates';
import { useCan } from '../../authProvider/index.ts';
import { Panel } from '../../components/Panel.tsx';
import { Report } from '../../components/Report.tsx';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { ShortCategories } from './ShortCategories.tsx';

type Overview = ResponseOf<'GET /analytics/admin/overview'>;

export const OverallProgress = () => (
  <Panel title={useT()('progress.overall')}>
    <Report query={useApiQuery('GET /analytics/admin/overview')} failure="progress.failed">
      {(overview) => <Progress overview={overview} />}
    </Report>
  </Panel>
);

function Progress({ overview }: { overview: Overview }) {
  const t = useT();
  const format = useFormat();
  const estimates = useBackend().has('back_office');
  const approved = overview.submissions_by_status.find(({ status }) => status === 'approved')?.count ?? 0;
  const { required_total_submissions: required, approved_toward_targets: toward } = overview;
  const share = percent(approved, required);
  const shown = Math.min(share ?? 0, 100);
  const to = useDrillDown().recordings({ status: 'approved' });
  const counts = t('progress.recordings', {
    approved: format.number(approved),
    required: required ? format.number(required) : '–',
  });

  return (
    <Stack sx={{ gap: 1.5 }}>
      <Stack direction="row" sx={{ gap: '4px 16px', flexWrap: 'wrap', alignItems: 'baseline' }}>
        {share !== null && (
          <Typography sx={{ fontSize: '2rem', fontWeight: 650, letterSpacing: '-0.03em', lineHeight: 1.1 }}>
            {format.progress(shown)}
          </Typography>
        )}
        <Typography sx={{ mr: 'auto' }}>
          {to && approved ? (
            <Link component={RouterLink} to={to}>
              {counts}
            </Link>
          ) : (
            counts
          )}
        </Typography>
        {estimates && <Estimate completion={overview.completion} />}
      </Stack>
      {share !== null && (
        <LinearProgress
          variant="determinate"
          value={shown}
          aria-label={t('progress.overall')}
          sx={{ height: 12, borderRadius: 1, bgcolor: 'divider' }}
        />
      )}
      {estimates && required > 0 && toward !== approved && (
        <Typography variant="body2" color="textSecondary">
          {t('progress.towardTargets', {
            count: format.number(toward),
            share: format.progress((100 * toward) / required),
          })}
        </Typography>
      )}
      {estimates && <ShortCategories short={overview.completion.short} />}
    </Stack>
  );
}

function Estimate({ completion: { state, date, stalled } }: Pick<Overview, 'completion'>) {
  const t = useT();
  const format = useFormat();
  const admin = useCan('manage');
  const names = stalled.map(({ name }) => displayName(name, t)).join(', ');
  return (
    <Typography
      variant="body2"
      color="textSecondary"
      sx={{ overflowWrap: 'anywhere', '& b': { color: 'text.primary', fontWeight: 600 } }}
    >
      {t('progress.estimate')}{' '}
      <b>{state === 'estimated' ? format.date(date) : t(`progress.states.${state}`, { names })}</b>
      {state === 'no_targets' && admin && (
        <Link component={RouterLink} to="/categories" underline="always" sx={{ ml: 1 }}>
          {t('progress.setTargets')}
        </Link>
      )}
    </Typography>
  );
}
