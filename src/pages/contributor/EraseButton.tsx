import { Alert, Button, Checkbox, FormControlLabel } from '@mui/material';
import { useState } from 'react';
import type { Contributor } from '#contract/api/contributors';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { AffectedReleases } from '../../resources/releases/index.ts';

export function EraseButton({ contributor: { id, name, balance } }: { contributor: Contributor }) {
  const t = useT();
  const format = useFormat();
  const { currency } = useBackend();
  const { call } = useConsoleData();
  const [understood, setUnderstood] = useState<boolean>();
  const erase = useCommand(() => call('POST /admin/contributors/:id/erase', { params: { id } }), {
    failure: 'contributors.erase.failed',
    success: () => t('contributors.erase.done'),
  });
  return (
    <>
      <Button color="error" onClick={() => setUnderstood(false)}>
        {t('contributors.erase.button')}
      </Button>
      {understood !== undefined && (
        <ActionDialog
          title={t('contributors.erase.title', { name })}
          text={t('contributors.erase.text')}
          submit={{
            label: t('contributors.erase.button'),
            run: erase.mutate,
            busy: erase.isPending,
            disabled: !understood,
            destructive: true,
          }}
          onClose={() => setUnderstood(undefined)}
        >
          <Alert severity="warning">
            {balance > 0 && `${t('contributors.erase.owed', { amount: format.money(balance, currency) })} `}
            {t('contributors.erase.unsent')}
          </Alert>
          <AffectedReleases contributor_id={id} />
          <FormControlLabel
            label={t('contributors.erase.understand')}
            control={<Checkbox checked={understood} onChange={(_, on) => setUnderstood(on)} />}
          />
        </ActionDialog>
      )}
    </>
  );
}
