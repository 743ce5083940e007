import { Alert, Button, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { GetListResult } from 'react-admin';
import type { Payout } from '#contract/api/payouts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useResultToasts } from './useResultToasts.ts';

interface Props {
  status: 'COMPLETED' | 'FAILED' | 'UNCLAIMED';
  which: { payout_ids: string[] } | { file_id: string };
  count: number;
  label?: string;
  onDone?: () => void;
}

export function MarkButton({ status, which, count, label, onDone }: Props) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [cause, setCause] = useState<string>();
  const [shown, setShown] = useState<Record<string, Pick<Payout, 'status' | 'file_id'>>>({});
  const queryClient = useQueryClient();
  const completed = Object.values(shown).filter((row) => row.status === 'COMPLETED').length;

  /** Notes the ticked rows as they were last shown, on any page, so that the server refuses one that has changed. */
  function ask() {
    const rows = queryClient
      .getQueryCache()
      .findAll({ queryKey: ['payouts', 'getList'] })
      .sort((a, b) => a.state.dataUpdatedAt - b.state.dataUpdatedAt)
      .flatMap(({ state }) => (state.data as GetListResult<Payout> | undefined)?.data ?? [])
      .filter(({ id }) => 'payout_ids' in which && which.payout_ids.includes(id));
    setShown(Object.fromEntries(rows.map((row) => [row.id, { status: row.status, file_id: row.file_id }])));
    setCause('');
  }
  const showResults = useResultToasts('payouts.mark');
  const mark = useCommand(
    () => call('POST /admin/payout/mark', { body: { ...which, status, error_message: cause, shown } }),
    {
      failure: 'payouts.mark.failed',
      onDone(results) {
        showResults(results);
        setCause(undefined);
        onDone?.();
      },
    },
  );
  const name = t(`payouts.mark.${status}`);
  return (
    <>
      <Button
        size="small"
        variant="outlined"
        color={status === 'FAILED' ? 'error' : 'primary'}
        disabled={!count}
        onClick={ask}
      >
        {label ?? name}
      </Button>
      {cause !== undefined && (
        <ActionDialog
          title={name}
          text={t(`payouts.mark.confirm.${status}`, format.count(count))}
          submit={{ label: t('common.confirm'), run: mark.mutate, busy: mark.isPending }}
          onClose={() => setCause(undefined)}
        >
          {status !== 'COMPLETED' && completed > 0 && (
            <Alert severity="warning">{t('payouts.mark.completed', format.count(completed))}</Alert>
          )}
          {status === 'FAILED' && (
            <TextField
              label={t('payouts.mark.cause')}
              value={cause}
              onChange={(event) => setCause(event.target.value)}
            />
          )}
        </ActionDialog>
      )}
    </>
  );
}
