import { Button, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Parses typed payments. An amount has at most two decimals, so "1,250" is refused and not guessed at. */
function paymentsIn(text: string) {
  return text.split('\n').flatMap((line, index) => {
    const [, contributor, amount] = /^(.+?)[,;]?\s+(\d+(?:[.,]\d\d?)?)$/.exec(line.trim()) ?? [];
    return line.trim()
      ? { line: index + 1, contributor: contributor ?? '', amount: Number(amount?.replace(',', '.')) }
      : [];
  });
}

export function UnfreezeButton() {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const { selectedIds, onUnselectItems } = useListContext();
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const payments = paymentsIn(text);
  const bad = payments.find(({ amount }) => !amount);

  const unfreeze = useCommand(
    () =>
      call('POST /admin/payout/unfreeze', {
        body: { paid_payout_ids: selectedIds as string[], other_payments: payments },
      }),
    {
      failure: 'payouts.frozen.failed',
      success: () => t('payouts.frozen.done'),
      onDone: () => onUnselectItems(),
    },
  );
  return (
    <>
      <Button size="small" color="inherit" onClick={() => setOpen(true)}>
        {t('payouts.frozen.button')}
      </Button>
      {open && (
        <ActionDialog
          size="sm"
          title={t('payouts.frozen.button')}
          text={t('payouts.frozen.explanation')}
          submit={{
            label: t('payouts.frozen.confirm'),
            run: unfreeze.mutate,
            busy: unfreeze.isPending,
            disabled: !!bad,
          }}
          onClose={() => setOpen(false)}
        >
          <Typography sx={{ fontWeight: 560 }}>
            {t('payouts.frozen.ticked', format.count(selectedIds.length))}
          </Typography>
          <TextField
            multiline
            minRows={3}
            label={t('payouts.frozen.others')}
            value={text}
            error={!!bad}
            helperText={[bad && t('payouts.frozen.badLine', { line: bad.line }), t('payouts.frozen.format')]
              .filter(Boolean)
              .join(' ')}
            onChange={(event) => setText(event.target.value)}
          />
        </ActionDialog>
      )}
    </>
  );
}
