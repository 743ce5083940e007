import { Button, TextField } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import { toast } from 'react-hot-toast';
import { type Flag, limits, type RejectionReason, rejectionReasons } from '#contract/constants';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

const reasonFor: Partial<Record<Flag, RejectionReason>> = { duplicate: 'Duplicate', too_short: 'Too short' };

interface Props {
  disabled?: boolean;
  /** This is called with what could not be rejected. */
  onDone: (failed: { submission_id: string; reason: string }[]) => void;
}

export function BulkRejectButton({ disabled, onDone }: Props) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const { selectedIds: ids, onUnselectItems, filterValues } = useListContext();
  const [form, setForm] = useState<{ reason?: RejectionReason; notes?: string; tried?: boolean }>();
  const missing = form?.tried && !form.reason;

  const { mutate, isPending } = useMutation({
    mutationFn: (reason: RejectionReason) =>
      dataProvider.call('POST /submission/batch_reject', {
        body: { submission_ids: ids, reason, notes: form?.notes },
      }),
    async onSuccess({ successful_ids: done, failed }) {
      if (done.length) toast.success(t('queue.reject.done', { count: done.length }));
      if (failed.length) toast.error(t('queue.reject.partial', { count: failed.length }));
      onDone(failed);
      await Promise.all(
        ['submissions', 'reviewers'].map((key) => queryClient.invalidateQueries({ queryKey: [key] })),
      );
      setForm(undefined);
      onUnselectItems();
    },
    onError: (error) => toast.error(errorText(error, 'queue.reject.failed')),
  });

  const ask = () =>
    ids.length
      ? setForm({ reason: reasonFor[filterValues.flag as Flag] })
      : toast.error(t('queue.reject.none'));

  return (
    <>
      <Button variant="outlined" color="error" disabled={disabled} onClick={ask}>
        {t('queue.reject.button')}
      </Button>
      {form && (
        <ActionDialog
          title={t('queue.reject.title')}
          text={t('queue.reject.text', { count: ids.length })}
          submit={{
            label: t('review.reject'),
            destructive: true,
            busy: isPending,
            run: () => (form.reason ? mutate(form.reason) : setForm({ ...form, tried: true })),
          }}
          onClose={() => setForm(undefined)}
        >
          <ChoiceSelect
            fullWidth
            label={t('review.reason')}
            choices={rejectionReasons.map((id) => ({ id, name: t(`review.reasons.${id}`) }))}
            value={form.reason}
            onChange={(reason) => setForm({ ...form, reason: reason as RejectionReason })}
            error={missing}
            helperText={missing && t('review.reasonRequired')}
          />
          <TextField
            multiline
            minRows={2}
            label={t('review.notes')}
            value={form.notes ?? ''}
            onChange={(event) => setForm({ ...form, notes: event.target.value })}
            slotProps={{ htmlInput: { maxLength: limits.notesLength } }}
          />
        </ActionDialog>
      )}
    </>
  );
}
