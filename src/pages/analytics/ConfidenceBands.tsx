import { ColumnChart } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint, Report } from '../../components/Report.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { decisionSeries } from '../../resources/reviews/index.ts';
import { bandLabel, useDrillDown } from '../../resources/submissions/index.ts';

export function ConfidenceBands() {
  const t = useT();
  const format = useFormat();
  const { recordings } = useDrillDown();
  const query = useApiQuery('GET /analytics/admin/confidence');
  return (
    <Panel title={t('analytics.confidence.title')}>
      <Report query={query}>
        {({ bands, ranking_accuracy: accuracy, unscored }) =>
          bands.some(({ approved, rejected }) => approved + rejected) && (
            <>
              <Hint>
                {accuracy === null
                  ? t('analytics.confidence.needsBoth')
                  : t('analytics.confidence.accuracy', { rate: format.percent(accuracy) })}{' '}
                {unscored > 0 && t('analytics.confidence.unscored', { smart_count: unscored })}
              </Hint>
              <ColumnChart
                series={[...decisionSeries(t)]}
                columns={bands.map(({ band, approved, rejected, approval_rate }) => {
                  const range = bandLabel(band, t, format);
                  return {
                    tick: `≥${format.percent(band * 10)}`,
                    label: t('analytics.confidence.band', { range, rate: format.percent(approval_rate) }),
                    points: [
                      { count: approved, to: recordings({ confidence_band: band, status: 'approved' }) },
                      { count: rejected, to: recordings({ confidence_band: band, status: 'rejected' }) },
                    ],
                  };
                })}
              />
            </>
          )
        }
      </Report>
    </Panel>
  );
}
