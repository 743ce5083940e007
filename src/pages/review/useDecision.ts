import { useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'react-hot-toast';
import type { ReviewDecision } from '#contract/api/reviews';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

export function useDecision(id: string) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  return useMutation({
    mutationFn: (verdict: ReviewDecision) => dataProvider.review(id, verdict),
    onSuccess(_review, { decision }) {
      toast.success(t(`review.done.${decision}`));
      // The list is removed from the cache, or it would show this row again while it reloads.
      queryClient.removeQueries({ queryKey: ['submissions', 'getList'], type: 'inactive' });
      void queryClient.invalidateQueries({ queryKey: ['submissions', 'getList'] });
    },
    onError: (error) => toast.error(errorText(error, 'review.failed')),
  });
}
