import { Button, TextField } from '@mui/material';
import { useState } from 'react';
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
  const showResults = useResultToasts('payouts.mark');
  const mark = useCommand(
    () => call('POST /admin/payout/mark', { body: { ...which, status, error_message: cause } }),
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
        onClick={() => setCause('')}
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
