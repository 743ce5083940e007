import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { TextInput, useListContext } from 'react-admin';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

/** Parses typed payments. An amount has at most two decimals, so "1,250" is refused and not guessed at. */
function paymentsIn(text?: string | null) {
  return (text ?? '').split('\n').flatMap((line, index) => {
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

  function readable(text?: string) {
    const bad = paymentsIn(text).find(({ amount }) => !amount);
    return bad && `${t('payouts.frozen.badLine', { line: bad.line })} ${t('payouts.frozen.format')}`;
  }

  const unfreeze = useCommand(
    ({ other_payments }: { other_payments?: string }) =>
      call('POST /admin/payout/unfreeze', {
        body: { paid_payout_ids: selectedIds as string[], other_payments: paymentsIn(other_payments) },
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
        <FormDialog
          size="sm"
          title={t('payouts.frozen.button')}
          text={t('payouts.frozen.explanation')}
          command={unfreeze}
          submit={{ label: t('payouts.frozen.confirm') }}
          onClose={() => setOpen(false)}
        >
          <Typography sx={{ fontWeight: 560 }}>
            {t('payouts.frozen.ticked', format.count(selectedIds.length))}
          </Typography>
          <TextInput
            source="other_payments"
            label="payouts.frozen.others"
            helperText="payouts.frozen.format"
            multiline
            minRows={3}
            validate={readable}
          />
        </FormDialog>
      )}
    </>
  );
}
