import { Button } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useNotifyResults } from './useNotifyResults.ts';

export function RetrySelectedButton() {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const { selectedIds, onUnselectItems } = useListContext();
  const [open, setOpen] = useState(false);
  const notifyResults = useNotifyResults('payouts.retry');
  const retry = useCommand(
    () => call('POST /admin/payout/retry', { body: { payout_ids: selectedIds as string[] } }),
    {
      failure: 'payouts.retry.failed',
      onDone(results) {
        notifyResults(results);
        setOpen(false);
        onUnselectItems();
      },
    },
  );
  return (
    <>
      <Button size="small" variant="outlined" disabled={!selectedIds.length} onClick={() => setOpen(true)}>
        {t('payouts.retry.selected')}
      </Button>
      {open && (
        <ActionDialog
          title={t('payouts.retry.selected')}
          text={t('payouts.retry.confirm', format.count(selectedIds.length))}
          submit={{ run: retry.mutate, busy: retry.isPending }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
