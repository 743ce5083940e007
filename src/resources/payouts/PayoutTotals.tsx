import { useListContext } from 'react-admin';
import { StatCards } from '../../components/StatCards.tsx';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { payoutQuery } from './payoutQuery.ts';

/** Summed by the server over the whole filter, not over the page. */
export function PayoutTotals() {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { filterValues } = useListContext();
  const query = { ...payoutQuery(filterValues), limit: 1 };
  const { data } = useApiQuery(
    'GET /admin/payout/all',
    { query },
    { placeholderData: (previous) => previous },
  );
  if (!data) return null;

  const cancelled = data.cancelled.count;
  const figure = (label: string, amount: number, count: number) => ({
    label,
    text: format.money(amount, currency),
    note: t('payouts.totals.count', format.count(count)),
  });
  return (
    <StatCards
      stats={[
        {
          ...figure(t('payouts.totals.all'), data.total_amount, data.total_count - cancelled),
          ...(cancelled > 0 && {
            note: t('payouts.totals.besides', {
              payouts: t('payouts.totals.count', format.count(data.total_count - cancelled)),
              ...format.count(cancelled),
            }),
          }),
        },
        ...data.totals.map(({ status, amount, count }) =>
          figure(t(`payouts.statuses.${status}`), amount, count),
        ),
      ]}
    />
  );
}
