import { ratePair } from '#contract/rates';
import { StatCards } from '../../components/StatCards.tsx';
import { ErrorState } from '../../components/states.tsx';
import { useApiQuery } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useDrillDown } from '../../resources/submissions/index.ts';

export function SummaryCards() {
  const t = useT();
  const format = useFormat();
  const { reviews } = useDrillDown();
  const { data, error, isPending, refetch } = useApiQuery('GET /dashboard/admin/summary');
  const { total_approved: approved = NaN, total_rejected: rejected = NaN, avg_review_ms: ms } = data ?? {};
  const rates = ratePair(approved, rejected);
  const standIn = error ? t('analytics.error') : isPending && t('analytics.pending');

  const stats = [
    {
      label: t('analytics.totalReviewed'),
      text: format.number(approved + rejected),
      to: !!rates && reviews({}),
    },
    { label: t('analytics.avgTime'), text: format.seconds(ms == null ? null : ms / 1000) },
    {
      label: t('analytics.acceptanceRate'),
      text: format.percent(rates?.approved),
      to: approved > 0 && reviews({ decision: 'approve' }),
    },
    {
      label: t('analytics.rejectionRate'),
      text: format.percent(rates?.rejected),
      to: rejected > 0 && reviews({ decision: 'reject' }),
    },
  ];

  return (
    <>
      <StatCards stats={standIn ? stats.map(({ label }) => ({ label, text: standIn })) : stats} />
      {error && <ErrorState message="dashboard.admin.summaryFailed" error={error} onRetry={refetch} />}
    </>
  );
}
