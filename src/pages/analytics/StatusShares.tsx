import { BarList } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Report } from '../../components/Report.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

export function StatusShares() {
  const t = useT();
  const format = useFormat();
  const { recordings } = useDrillDown();
  const query = useApiQuery('GET /analytics/admin/overview');
  return (
    <Panel title={t('analytics.statuses.title')}>
      <Report query={query} failure="analytics.statuses.failed">
        {({ submissions_by_status: counts }) => {
          const total = counts.reduce((sum, { count }) => sum + count, 0);
          const bars = counts.map(({ status, count }) => ({
            label: t(`submission.statuses.${status}`),
            text: format.number(count),
            percent: (100 * count) / total,
            to: recordings({ status }),
          }));
          return total > 0 && <BarList bars={bars} />;
        }}
      </Report>
    </Panel>
  );
}
