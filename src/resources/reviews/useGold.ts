import { useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'react-hot-toast';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

/** Marks decided submissions as gold, or stops them being so, and says how it went. */
export function useGold() {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  return useMutation({
    mutationFn: (body: { submission_ids: string[]; gold: boolean }) =>
      dataProvider.call('POST /admin/gold', { body }),
    onSuccess({ successful_ids: done, failed }, { gold }) {
      if (done.length)
        toast.success(t(gold ? 'review.gold.marked' : 'review.gold.unmarked', { count: done.length }));
      if (failed[0])
        toast.error(t('review.gold.partial', { count: failed.length, reason: failed[0].reason }));
      return queryClient.invalidateQueries({ queryKey: ['submissions', 'getOne'] });
    },
    onError: (error) => toast.error(errorText(error, 'review.gold.failed')),
  });
}
