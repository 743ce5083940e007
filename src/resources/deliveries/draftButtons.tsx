import { Button } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Delivery, DeliveryChoices, DeliveryPreview } from '#contract/api/deliveries';
import { problemTotal } from '#contract/deliveries';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { stopSending } from './uploads.ts';

export function DiscardButton({ delivery: { id, name } }: { delivery: Delivery }) {
  const t = useT();
  const navigate = useNavigate();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  function run() {
    stopSending(id);
    return call('DELETE /admin/deliveries/:id', { params: { id } });
  }
  const discard = useCommand(run, {
    failure: 'deliveries.discard.failed',
    success: () => t('deliveries.discard.done'),
    refresh: false,
    onDone: () => navigate('/admin/deliveries', { replace: true }),
  });
  return (
    <>
      <Button color="error" onClick={() => setOpen(true)}>
        {t('deliveries.discard.button')}
      </Button>
      {open && (
        <ActionDialog
          title={t('deliveries.discard.title', { name })}
          text={t('deliveries.discard.text')}
          submit={{
            label: t('deliveries.discard.button'),
            run: discard.mutate,
            busy: discard.isPending,
            destructive: true,
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** It asks first if anything would be left out. `preview` is undefined while the batch is being read. */
export function StartButton({
  delivery: { id },
  preview,
}: {
  delivery: Delivery;
  preview?: DeliveryPreview;
}) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [asking, setAsking] = useState(false);
  const start = useCommand(
    (body: DeliveryChoices) => call('POST /admin/deliveries/:id/start', { params: { id }, body }),
    {
      failure: 'deliveries.start.failed',
    },
  );
  const leftOut = preview ? problemTotal(preview.problem_counts) : 0;
  const label = preview?.ready
    ? t('deliveries.start.count', format.count(preview.ready))
    : t('deliveries.start.button');
  const run = () => preview && start.mutate(preview.choices);
  return (
    <>
      <Button
        variant="contained"
        disabled={!preview?.ready || start.isPending}
        onClick={leftOut ? () => setAsking(true) : run}
      >
        {label}
      </Button>
      {asking && (
        <ActionDialog
          title={t('deliveries.start.title')}
          text={t('deliveries.start.text', format.count(leftOut))}
          submit={{ label, run, busy: start.isPending }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
