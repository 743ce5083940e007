import { Button } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { GetListResult } from 'react-admin';
import { toast } from 'react-hot-toast';
import type { Payout } from '#contract/api/payouts';
import { statusOf, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

const lists = { queryKey: ['payouts', 'getList'] };

/** The row changes where it stands, so it does not jump to the top or out of the filter. */
export function RetryPayoutButton({ id }: { id: string }) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();

  const { mutate, isPending } = useMutation({
    mutationFn: () => dataProvider.retryPayout(id),
    onSuccess() {
      const requested = {
        status: 'REQUESTED',
        requested_at: new Date().toISOString(),
        error_message: null,
        channel: null,
        address: null,
      } as const;
      queryClient.setQueriesData<GetListResult<Payout>>(
        lists,
        (list) =>
          list && { ...list, data: list.data.map((row) => (row.id === id ? { ...row, ...requested } : row)) },
      );
      for (const call of ['GET /admin/payout/all', 'GET /admin/payout/overview'])
        void queryClient.invalidateQueries({ queryKey: [call] });
    },
    onError(error) {
      toast.error(errorText(error, 'payouts.retry.failed'));
      if (statusOf(error) === 409) void queryClient.invalidateQueries(lists);
    },
  });
  return (
    <Button size="small" variant="outlined" disabled={isPending} onClick={() => mutate()}>
      {t(isPending ? 'payouts.retry.busy' : 'payouts.retry.button')}
    </Button>
  );
}
