import { Button } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { GetListResult } from 'react-admin';
import type { Payout } from '#contract/api/payouts';
import { useCommand } from '../../components/useCommand.ts';
import { statusOf, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

const lists = { queryKey: ['payouts', 'getList'] };

/** The row changes where it stands, so it does not jump to the top or out of the filter. */
export function RetryPayoutButton({ id }: { id: string }) {
  const t = useT();
  const { retryPayout } = useConsoleData();
  const queryClient = useQueryClient();

  const { mutate, isPending } = useCommand(() => retryPayout(id), {
    failure: 'payouts.retry.failed',
    refresh: false,
    onDone() {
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
    onFailed: (error) => statusOf(error) === 409 && queryClient.invalidateQueries(lists),
  });
  return (
    <Button size="small" variant="outlined" disabled={isPending} onClick={() => mutate()}>
      {t(isPending ? 'payouts.retry.busy' : 'payouts.retry.button')}
    </Button>
  );
}
