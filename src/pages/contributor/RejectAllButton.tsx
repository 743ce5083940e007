import { Button, TextField } from '@mui/material';
import { useState } from 'react';
import type { Contributor } from '#contract/api/contributors';
import { type RejectionReason, rejectionReasons } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';

export function RejectAllButton({ contributor: { id, name, unreviewed } }: { contributor: Contributor }) {
  const t = useT();
  const format = useFormat();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const [reason, setReason] = useState<string>();
  const [notes, setNotes] = useState('');
  const reject = useCommand(
    () =>
      call('POST /admin/contributors/:id/reject_all', {
        params: { id },
        body: { reason: reason as RejectionReason, notes },
      }),
    {
      failure: 'contributors.rejectAll.failed',
      success: ({ rejected }) => t('contributors.rejectAll.done', format.count(rejected)),
      onDone: () => setOpen(false),
    },
  );
  return (
    <>
      <Button variant="outlined" color="error" disabled={!unreviewed} onClick={() => setOpen(true)}>
        {t('contributors.rejectAll.button', format.count(unreviewed))}
      </Button>
      {open && (
        <ActionDialog
          title={t('contributors.rejectAll.title')}
          text={t('contributors.rejectAll.text', { name })}
          submit={{
            label: t('contributors.rejectAll.confirm'),
            run: reject.mutate,
            busy: reject.isPending,
            disabled: !reason,
            destructive: true,
          }}
          onClose={() => setOpen(false)}
        >
          <ChoiceSelect
            fullWidth
            label={t('contributors.rejectAll.reason')}
            choices={rejectionReasons.map((each) => ({ id: each, name: t(`review.reasons.${each}`) }))}
            value={reason}
            onChange={setReason}
          />
          <TextField
            multiline
            label={t('contributors.rejectAll.notes')}
            value={notes}
            onChange={(event) => setNotes(event.target.value)}
          />
        </ActionDialog>
      )}
    </>
  );
}
