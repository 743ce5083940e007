import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { ColumnChart } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Report } from '../../components/Report.tsx';
import { Segments } from '../../components/Segments.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { decisionColumn, decisionSeries } from '../../resources/reviews/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

const periods = [7, 30, 90];

export function DailyFlow() {
  const t = useT();
  const format = useFormat();
  const { recordings, reviews } = useDrillDown();
  // A month of paired bars is too fine for a finger.
  const [days, setDays] = useState<number>(() => (window.innerWidth < 600 ? 7 : 30));
  const query = useApiQuery(
    'GET /analytics/admin/daily_flow',
    { query: { days } },
    { placeholderData: keepPreviousData },
  );
  const choices = periods.map((id) => ({ id, name: t('analytics.lastDays', { count: id }) }));

  return (
    <Panel
      title={t('analytics.flow.title')}
      action={<Segments label={t('analytics.period')} value={days} onChange={setDays} choices={choices} />}
    >
      <Report query={query}>
        {({ data }) =>
          data.some((day) => day.submitted + day.approved + day.rejected) && (
            <ColumnChart
              series={[
                { name: t('submission.submitted'), color: 'secondary', stack: 'in' },
                ...decisionSeries(t),
              ]}
              columns={data.map((row) => {
                const column = decisionColumn(row, reviews, t, format);
                const submitted = {
                  count: row.submitted,
                  to: recordings({ start_date: row.day, end_date: row.day }),
                };
                return { ...column, points: [submitted, ...column.points] };
              })}
            />
          )
        }
      </Report>
    </Panel>
  );
}
