import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import type { Payout } from '#contract/api/payouts';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** This is shown only for a payout whose money has not left: one that is requested, or has failed. */
export function CancelPayoutButton({ payout }: { payout: Payout }) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const { id, status, cancelled_at, currency, reversed_amount } = payout;
  const words = { amount: format.money(payout.amount, currency), name: payout.user_name };
  const cancel = useCommand(() => call('POST /admin/payout/:id/cancel', { params: { id } }), {
    failure: 'payouts.cancel.failed',
    success: () => t('payouts.cancel.done', words),
    onDone: () => setOpen(false),
  });
  if (cancelled_at || !['REQUESTED', 'FAILED'].includes(status)) return null;

  return (
    <>
      <Button size="small" color={reversed_amount ? 'warning' : 'inherit'} onClick={() => setOpen(true)}>
        {t('payouts.cancel.button')}
      </Button>
      {open && (
        <ActionDialog
          title={t('payouts.cancel.title', words)}
          text={t('payouts.cancel.text')}
          closeLabel={t('payouts.cancel.keep')}
          submit={{
            label: t('payouts.cancel.confirm'),
            run: cancel.mutate,
            busy: cancel.isPending,
            destructive: true,
          }}
          onClose={() => setOpen(false)}
        >
          {reversed_amount > 0 && (
            <Alert severity="warning">
              {t('payouts.reversed.detail', { amount: format.money(reversed_amount, currency) })}
            </Alert>
          )}
        </ActionDialog>
      )}
    </>
  );
}
