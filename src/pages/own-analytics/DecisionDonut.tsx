import { Stack, Typography } from '@mui/material';
import { ratePair } from '#contract/rates';
import { DonutChart, Legend } from '../../components/charts/index.tsx';
import { Count } from '../../components/Count.tsx';
import { Panel } from '../../components/Panel.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { decisionSeries } from '../../resources/reviews/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

export function DecisionDonut({ approved, rejected }: { approved: number; rejected: number }) {
  const t = useT();
  const format = useFormat();
  const { ownReviews } = useDrillDown();
  const rates = ratePair(approved, rejected);
  const [yes, no] = decisionSeries(t);
  const slices = [
    { ...yes, count: approved, rate: rates?.approved, to: ownReviews({ decision: 'approve' }) },
    { ...no, count: rejected, rate: rates?.rejected, to: ownReviews({ decision: 'reject' }) },
  ];

  return (
    <Panel title={t('analytics.own.decisions')}>
      {rates ? (
        <Stack sx={{ gap: 4, pt: 4 }}>
          <DonutChart slices={slices}>
            <Typography sx={{ fontSize: '2rem', fontWeight: 650, lineHeight: 1.1 }}>
              {format.number(approved + rejected)}
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {t('analytics.total')}
            </Typography>
          </DonutChart>
          <Legend
            series={slices.map((slice) => ({
              ...slice,
              value: (
                <>
                  {format.percent(slice.rate)} (<Count value={slice.count} to={slice.to} />)
                </>
              ),
            }))}
          />
        </Stack>
      ) : (
        <EmptyState title={t('analytics.own.noDecisions')} />
      )}
    </Panel>
  );
}
