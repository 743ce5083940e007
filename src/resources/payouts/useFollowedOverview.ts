import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useApiQuery, useBackend } from '../../dataProvider/index.ts';

const pollMs = 5000;

/** The state of paying. PayPal is called in the background, so with PayPal the rows and totals are read again with it. */
export function useFollowedOverview() {
  const queryClient = useQueryClient();
  const { data, dataUpdatedAt } = useApiQuery('GET /admin/payout/overview', undefined, {
    enabled: useBackend().has('payouts'),
    refetchInterval: ({ state }) => state.data?.sending !== 'file' && pollMs,
  });

  // Only a poll that reached the server is followed, because a failed list would replace the whole page.
  const followed = useRef(0);
  const automatic = !!data && data.sending !== 'file';
  useEffect(() => {
    if (automatic && followed.current && dataUpdatedAt - followed.current >= pollMs)
      for (const key of ['payouts', 'GET /admin/payout/all'])
        void queryClient.invalidateQueries({ queryKey: [key] });
    followed.current = dataUpdatedAt;
  }, [automatic, dataUpdatedAt, queryClient]);

  return data;
}
