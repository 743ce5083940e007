import { useNotify } from 'react-admin';
import type { PayoutResults } from '#contract/api/payouts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Says how many payouts a bulk action changed, and how many it refused for each reason. */
export function useNotifyResults(words: 'payouts.mark' | 'payouts.retry') {
  const t = useT();
  const notify = useNotify();
  const format = useFormat();
  return ({ successful_ids, failed }: PayoutResults) => {
    if (successful_ids.length)
      notify(t(`${words}.done`, format.count(successful_ids.length)), { type: 'success' });
    for (const reason of new Set(failed.map((refusal) => refusal.reason))) {
      const { length } = failed.filter((refusal) => refusal.reason === reason);
      notify(t(`${words}.refused`, { ...format.count(length), reason }), { type: 'error' });
    }
  };
}
