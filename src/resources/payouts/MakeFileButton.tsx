import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Button, Typography } from '@mui/material';
import { useState } from 'react';
import type { ResponseOf } from '#contract/api/calls';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { DecimalSelect } from './DecimalSelect.tsx';
import { useFileDownload } from './useFileDownload.ts';

export function MakeFileButton({
  overview: { sendable, reversed },
}: {
  overview: ResponseOf<'GET /admin/payout/overview'>;
}) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const download = useFileDownload();
  const make = useCommand(
    () => call('POST /admin/payout/files', { body: { shown: { ...sendable, reversed } } }),
    {
      failure: 'payouts.files.failed',
      onDone({ id }) {
        setOpen(false);
        download.mutate(id);
      },
    },
  );
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<DownloadIcon />}
        disabled={!sendable.count}
        onClick={() => setOpen(true)}
      >
        {t('payouts.files.make', format.count(sendable.count))}
      </Button>
      {open && (
        <ActionDialog
          title={t('payouts.files.confirmTitle')}
          text={t('payouts.files.confirm')}
          submit={{ label: t('payouts.files.download'), run: make.mutate, busy: make.isPending }}
          onClose={() => setOpen(false)}
        >
          <Typography sx={{ fontWeight: 560 }}>
            {t('payouts.files.waiting', {
              ...format.count(sendable.count),
              amount: format.money(sendable.amount, currency),
            })}
          </Typography>
          {reversed > 0 && (
            <Alert severity="warning">{t('payouts.reversed.text', format.count(reversed))}</Alert>
          )}
          <DecimalSelect fullWidth />
        </ActionDialog>
      )}
    </>
  );
}
