import { toast } from 'react-hot-toast';
import type { PayoutResults } from '#contract/api/payouts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Says how many payouts a bulk action changed, and how many it refused for each reason. */
export function useResultToasts(words: 'payouts.mark' | 'payouts.retry') {
  const t = useT();
  const format = useFormat();
  return ({ successful_ids, failed }: PayoutResults) => {
    if (successful_ids.length) toast.success(t(`${words}.done`, format.count(successful_ids.length)));
    for (const reason of new Set(failed.map((refusal) => refusal.reason))) {
      const { length } = failed.filter((refusal) => refusal.reason === reason);
      toast.error(t(`${words}.refused`, { ...format.count(length), reason }));
    }
  };
}
