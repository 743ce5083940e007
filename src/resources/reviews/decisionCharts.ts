import type { ReviewFilter } from '../../components/listLink.ts';
import type { Format, Translate } from '../../i18n/index.ts';

export const decisionSeries = (t: Translate) =>
  [
    { name: t('review.decisions.approve'), color: 'success', stack: 'decided' },
    { name: t('review.decisions.reject'), color: 'error', stack: 'decided' },
  ] as const;

/** A day's decisions as a column of `decisionSeries`. */
export const decisionColumn = (
  { day, approved, rejected }: { day: string; approved: number; rejected: number },
  link: (filter: ReviewFilter) => string | undefined,
  t: Translate,
  format: Format,
) => ({
  tick: format.date(day, t('analytics.dayFormat')),
  label: format.date(day),
  points: [
    { count: approved, to: link({ start_date: day, end_date: day, decision: 'approve' }) },
    { count: rejected, to: link({ start_date: day, end_date: day, decision: 'reject' }) },
  ],
});
