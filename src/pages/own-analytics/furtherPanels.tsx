import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Target } from '#contract/api/targets';
import { BarList, ColumnChart } from '../../components/charts/index.tsx';
import { LocalList } from '../../components/LocalList.tsx';
import { Panel } from '../../components/Panel.tsx';
import { RecordTable } from '../../components/RecordTable.tsx';
import { Hint, Report } from '../../components/Report.tsx';
import { EmptyState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { reasonLabel } from '../../resources/rejection-reasons/index.ts';
import { decisionColumn, decisionSeries } from '../../resources/reviews/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';
import { targetColumns } from '../../resources/targets/index.ts';

const useDetails = () => useApiQuery('GET /analytics/reviewer/me/details', { query: { days: 30 } });

export function OwnPerDay() {
  const t = useT();
  const format = useFormat();
  const { ownReviews } = useDrillDown();
  return (
    <Panel
      title={t('analytics.own.further')}
      action={
        <Button size="small" component={Link} to="/collection-progress-individual">
          {t('analytics.own.more')}
        </Button>
      }
    >
      <Hint>{t('analytics.own.perDay')}</Hint>
      <Report query={useDetails()} failure="analytics.own.failed">
        {({ per_day: days }) =>
          days.some(({ approved, rejected }) => approved + rejected) && (
            <ColumnChart
              series={[...decisionSeries(t)]}
              columns={days.map((day) => decisionColumn(day, ownReviews, t, format))}
            />
          )
        }
      </Report>
    </Panel>
  );
}

export function OwnReasons() {
  const t = useT();
  const format = useFormat();
  const { ownReviews } = useDrillDown();
  return (
    <Panel title={t('analytics.own.reasons')}>
      <Report query={useDetails()} failure="analytics.own.failed">
        {({ reasons }) => {
          const total = reasons.reduce((sum, { count }) => sum + count, 0);
          const bars = reasons.map(({ reason, count }) => ({
            label: reasonLabel(reason, t),
            text: format.number(count),
            percent: (100 * count) / total,
            to: ownReviews({ decision: 'reject', reason }),
          }));
          return total > 0 && <BarList bars={bars} color="error" />;
        }}
      </Report>
    </Panel>
  );
}

export function OwnTargets() {
  const t = useT();
  const query = useDetails();
  return (
    <Panel title={t('analytics.own.targets')} flush>
      <LocalList resource="own-targets" rows={query.data?.targets} query={query}>
        <RecordTable<Target>
          failure={{ message: 'analytics.own.failed' }}
          empty={<EmptyState title={t('targets.empty')} />}
        >
          {targetColumns.metric}
          {targetColumns.type}
          {targetColumns.value}
          {targetColumns.actual}
        </RecordTable>
      </LocalList>
    </Panel>
  );
}
