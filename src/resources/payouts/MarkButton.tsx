import { Button, TextField } from '@mui/material';
import { useState } from 'react';
import { toast } from 'react-hot-toast';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

interface Props {
  status: 'COMPLETED' | 'FAILED';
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
  const mark = useCommand(
    () => call('POST /admin/payout/mark', { body: { ...which, status, error_message: cause } }),
    {
      failure: 'payouts.mark.failed',
      onDone({ successful_ids, failed }) {
        if (successful_ids.length) toast.success(t('payouts.mark.done', format.count(successful_ids.length)));
        for (const reason of new Set(failed.map((refusal) => refusal.reason)))
          toast.error(
            t('payouts.mark.refused', {
              ...format.count(failed.filter((refusal) => refusal.reason === reason).length),
              reason,
            }),
          );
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
