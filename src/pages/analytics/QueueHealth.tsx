import { BubbleChart } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint, Report } from '../../components/Report.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { CategoryIcon, displayName } from '../../resources/categories/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

export function QueueHealth() {
  const t = useT();
  const format = useFormat();
  const { recordings } = useDrillDown();
  const query = useApiQuery('GET /analytics/admin/queue_health');
  return (
    <Panel title={t('analytics.queue.title')}>
      <Hint>{t('analytics.queue.hint')}</Hint>
      <Report query={query} failure="analytics.queue.failed">
        {({ data }) =>
          data.length > 0 && (
            <BubbleChart
              items={data.map(({ category_id, category, unreviewed }) => ({
                label: displayName(category, t),
                count: unreviewed,
                text: t('analytics.queue.unreviewed', { count: format.number(unreviewed) }),
                to: recordings({ status: 'unreviewed', category_id, subcategories: false }),
                draw: (diameter) => <CategoryIcon name={category} size={diameter} />,
              }))}
            />
          )
        }
      </Report>
    </Panel>
  );
}
