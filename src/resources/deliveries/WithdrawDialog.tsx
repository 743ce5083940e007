import { Alert, Checkbox, FormControlLabel } from '@mui/material';
import { useState } from 'react';
import type { Delivery } from '#contract/api/deliveries';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { AffectedReleases } from '../releases/index.ts';
import { stopSending } from './uploads.ts';

export function WithdrawDialog({ delivery, onClose }: { delivery: Delivery; onClose: () => void }) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [understood, setUnderstood] = useState(false);
  const { id, name, recordings } = delivery;
  function run() {
    stopSending(id);
    return call('POST /admin/deliveries/:id/withdraw', { params: { id } });
  }
  const withdraw = useCommand(run, {
    failure: 'deliveries.withdraw.failed',
    success: () => t('deliveries.withdraw.done'),
    onDone: onClose,
  });
  return (
    <ActionDialog
      size="sm"
      title={t('deliveries.withdraw.title', { name })}
      text={t('deliveries.withdraw.text')}
      submit={{
        label: t('deliveries.withdraw.button'),
        run: withdraw.mutate,
        busy: withdraw.isPending,
        disabled: !understood,
        destructive: true,
      }}
      onClose={onClose}
    >
      {recordings.approved > 0 && (
        <Alert severity="warning">
          {t('deliveries.withdraw.approved', format.count(recordings.approved))}
        </Alert>
      )}
      <AffectedReleases delivery_id={id} />
      <FormControlLabel
        label={t('contributors.erase.understand')}
        control={<Checkbox checked={understood} onChange={(_, on) => setUnderstood(on)} />}
      />
    </ActionDialog>
  );
}
