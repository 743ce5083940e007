import { Button } from '@mui/material';
import { useState } from 'react';
import { maxLength, TextInput, useNotify } from 'react-admin';
import type { Contributor } from '#contract/api/contributors';
import type { BulkRejection } from '#contract/api/reviews';
import { limits } from '#contract/constants';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { ReasonInput } from '../../resources/rejection-reasons/index.ts';

export function RejectAllButton({ contributor: { id, name, unreviewed } }: { contributor: Contributor }) {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const reject = useCommand(
    (body: BulkRejection) => call('POST /admin/contributors/:id/reject_all', { params: { id }, body }),
    {
      failure: 'contributors.rejectAll.failed',
      success: ({ rejected }) => t('contributors.rejectAll.done', format.count(rejected)),
      onDone({ failed = [] }) {
        for (const { count, reason } of failed)
          notify(t('corrections.leftOut', { count: format.number(count), reason }), { type: 'error' });
        setOpen(false);
      },
    },
  );
  return (
    <>
      <Button variant="outlined" color="error" disabled={!unreviewed} onClick={() => setOpen(true)}>
        {t('contributors.rejectAll.button', format.count(unreviewed))}
      </Button>
      {open && (
        <FormDialog
          title={t('contributors.rejectAll.title')}
          text={t('contributors.rejectAll.text', { name })}
          command={reject}
          submit={{ label: t('contributors.rejectAll.confirm'), destructive: true }}
          onClose={() => setOpen(false)}
        >
          <ReasonInput source="reason" label="contributors.rejectAll.reason" />
          <TextInput
            source="notes"
            label="contributors.rejectAll.notes"
            helperText={false}
            multiline
            validate={maxLength(limits.notesLength)}
          />
        </FormDialog>
      )}
    </>
  );
}
