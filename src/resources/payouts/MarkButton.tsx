import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { TextInput, useListContext } from 'react-admin';
import type { Payout, PayoutFile } from '#contract/api/payouts';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useSelectedRecords } from '../../components/list/selection.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { useNotifyResults } from './useNotifyResults.ts';

interface Props {
  status: 'COMPLETED' | 'FAILED' | 'UNCLAIMED';
  /** Marks the open payouts of this file, instead of the ticked ones. */
  file?: PayoutFile;
}

export function MarkButton({ status, file }: Props) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const { onUnselectItems } = useListContext();
  const ticked = useSelectedRecords<Payout>();
  const notifyResults = useNotifyResults('payouts.mark');
  // These are the rows as they were shown when the dialog opened, so that the server refuses one that has changed.
  const [confirming, setConfirming] = useState<Payout[]>();
  const payouts = confirming ?? ticked;
  const count = file?.open_count ?? payouts.length;
  const completed = payouts.filter((payout) => payout.status === 'COMPLETED').length;

  const mark = useCommand(
    ({ error_message }: { error_message?: string }) =>
      call('POST /admin/payout/mark', {
        body: {
          ...(file ? { file_id: file.id } : { payout_ids: payouts.map(({ id }) => id) }),
          status,
          error_message: error_message ?? '',
          shown: Object.fromEntries(
            payouts.map((row) => [row.id, { status: row.status, file_id: row.file_id }]),
          ),
        },
      }),
    {
      failure: 'payouts.mark.failed',
      onDone(results) {
        notifyResults(results);
        setConfirming(undefined);
        onUnselectItems();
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
        onClick={() => setConfirming(ticked)}
      >
        {file ? t('payouts.files.markRest') : name}
      </Button>
      {confirming && (
        <FormDialog
          title={name}
          text={t(`payouts.mark.confirm.${status}`, format.count(count))}
          command={mark}
          onClose={() => setConfirming(undefined)}
        >
          {status !== 'COMPLETED' && completed > 0 && (
            <Alert severity="warning">{t('payouts.mark.completed', format.count(completed))}</Alert>
          )}
          {status === 'FAILED' && (
            <TextInput source="error_message" label="payouts.mark.cause" helperText={false} />
          )}
        </FormDialog>
      )}
    </>
  );
}
