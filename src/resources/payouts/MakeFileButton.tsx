import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { DecimalSelect } from './DecimalSelect.tsx';
import { useFileDownload } from './useFileDownload.ts';

export function MakeFileButton({ count, reversed }: { count: number; reversed: number }) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const download = useFileDownload();
  const make = useCommand(() => call('POST /admin/payout/files', { body: {} }), {
    failure: 'payouts.files.failed',
    onDone({ id }) {
      setOpen(false);
      download.mutate(id);
    },
  });
  return (
    <>
      <Button variant="outlined" startIcon={<DownloadIcon />} disabled={!count} onClick={() => setOpen(true)}>
        {t('payouts.files.make', format.count(count))}
      </Button>
      {open && (
        <ActionDialog
          title={t('payouts.files.confirmTitle')}
          text={t('payouts.files.confirm')}
          submit={{ label: t('payouts.files.download'), run: make.mutate, busy: make.isPending }}
          onClose={() => setOpen(false)}
        >
          {reversed > 0 && (
            <Alert severity="warning">{t('payouts.reversed.text', format.count(reversed))}</Alert>
          )}
          <DecimalSelect fullWidth />
        </ActionDialog>
      )}
    </>
  );
}
