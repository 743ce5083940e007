import SpotCheckIcon from '@mui/icons-material/FactCheckOutlined';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button } from '@mui/material';
import saveAs from 'file-saver';
import { useState } from 'react';
import { TextInput } from 'react-admin';
import type { Delivery } from '#contract/api/deliveries';
import { FormDialog } from '../../components/FormDialog.tsx';
import { validateName } from '../../components/inputs/index.ts';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { RateInput } from '../categories/index.ts';
import { StartDialog } from '../spot-checks/index.ts';
import { WithdrawDialog } from './WithdrawDialog.tsx';

export function DeliveryActions({ delivery }: { delivery: Delivery }) {
  const t = useT();
  const { statement } = useConsoleData();
  const [dialog, setDialog] = useState<'edit' | 'spotCheck' | 'withdraw'>();
  const close = () => setDialog(undefined);
  const { id, state, recordings, withdrawn_at } = delivery;
  const download = useCommand(() => statement(id), {
    failure: 'deliveries.statement.failed',
    onDone: ({ blob, name }) => saveAs(blob, name),
  });
  return (
    <>
      {!withdrawn_at && (
        <>
          <Button color="error" onClick={() => setDialog('withdraw')}>
            {t('deliveries.withdraw.button')}
          </Button>
          <Button color="inherit" onClick={() => setDialog('edit')}>
            {t('deliveries.edit.button')}
          </Button>
        </>
      )}
      {state === 'imported' && recordings.undecided > 0 && (
        <Button variant="outlined" startIcon={<SpotCheckIcon />} onClick={() => setDialog('spotCheck')}>
          {t('spotChecks.start.button')}
        </Button>
      )}
      <Button
        variant="contained"
        startIcon={<DownloadIcon />}
        disabled={download.isPending}
        onClick={() => download.mutate()}
      >
        {t('deliveries.statement.button')}
      </Button>
      {dialog === 'edit' && <EditDialog delivery={delivery} onClose={close} />}
      {dialog === 'spotCheck' && <StartDialog filter={{ delivery_id: id }} onClose={close} />}
      {dialog === 'withdraw' && <WithdrawDialog delivery={delivery} onClose={close} />}
    </>
  );
}

function EditDialog({ delivery: { id, name, rate }, onClose }: { delivery: Delivery; onClose: () => void }) {
  const t = useT();
  const { update } = useConsoleData();
  const [before] = useState({ name, rate: rate ?? undefined });
  const send = (data: typeof before) => update('deliveries', { id, data, previousData: { id, ...before } });
  const save = useCommand(send, {
    failure: 'forms.saveFailed',
    success: () => t('forms.saved'),
    onDone: onClose,
  });
  return (
    <FormDialog
      title={t('deliveries.edit.title')}
      values={before}
      command={save}
      submit={{ label: t('forms.save') }}
      onClose={onClose}
    >
      <TextInput source="name" label="forms.name" helperText={false} validate={validateName} />
      {rate !== null && <RateInput hint="deliveries.edit.rateHint" />}
    </FormDialog>
  );
}
