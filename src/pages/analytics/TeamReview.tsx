import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { BarList } from '../../components/charts/index.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Hint, Report } from '../../components/Report.tsx';
import { Segments } from '../../components/Segments.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

const daysIn = { days: 1, weeks: 7 };
const fullBar = 30;

export function TeamReview() {
  const t = useT();
  const format = useFormat();
  const dataProvider = useConsoleData();
  const { reviews } = useDrillDown();
  const [period, setPeriod] = useState<keyof typeof daysIn>('days');
  const choices = (['days', 'weeks'] as const).map((id) => ({ id, name: t(`analytics.team.${id}`) }));

  // The date range moves with each fetch. It is cached with the counts, so that their links use the same one.
  const query = useQuery({
    queryKey: ['team', period],
    async queryFn() {
      const now = Date.now();
      const date_from = new Date(now - daysIn[period] * 86_400_000).toISOString();
      const date_to = new Date(now).toISOString();
      const { data } = await dataProvider.call('GET /analytics/admin/team_stats', {
        query: { date_from, date_to },
      });
      return { members: data, dates: { start_date: date_from, end_date: date_to } };
    },
  });

  return (
    <Panel
      title={t('analytics.team.title')}
      action={
        <Segments label={t('analytics.period')} value={period} onChange={setPeriod} choices={choices} />
      }
    >
      <Hint>{t(`analytics.team.hints.${period}`)}</Hint>
      <Report query={query} failure="analytics.team.failed">
        {({ members, dates }) => {
          const full = Math.max(fullBar, ...members.map((member) => member.reviewed_items));
          const bars = members.map(({ id, name, reviewed_items: count }) => ({
            label: name,
            text: format.number(count),
            percent: (100 * count) / full,
            to: reviews({ reviewer_id: id, ...dates }),
          }));
          return bars.length > 0 && <BarList bars={bars} />;
        }}
      </Report>
    </Panel>
  );
}
