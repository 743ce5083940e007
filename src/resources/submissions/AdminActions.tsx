import ReopenIcon from '@mui/icons-material/LockOpenOutlined';
import WithdrawIcon from '@mui/icons-material/DeleteOutlined';
import GoldIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Button, Stack, TextField } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { toast } from 'react-hot-toast';
import { limits } from '#contract/constants';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { type LoadedSubmission, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';
import { useGold } from '../reviews/index.ts';
import { isDecided } from './paths.ts';

export function AdminActions({ submission }: { submission: LoadedSubmission }) {
  const { has } = useBackend();
  const decided = isDecided(submission);
  if (!has('earshot') || submission.withdrawn_at) return null;
  return (
    <Stack direction="row" sx={{ mt: 2, gap: 1, flexWrap: 'wrap' }}>
      {decided && <ReopenButton id={submission.id} />}
      {decided && has('quality') && <GoldButton id={submission.id} gold={!!submission.gold} />}
      <WithdrawButton id={submission.id} />
    </Stack>
  );
}

/** A change that is confirmed in a dialog, which stays open if it fails. */
function useConfirmed(action: 'reopen' | 'withdraw', send: () => Promise<unknown>) {
  const t = useT();
  const errorText = useErrorText();
  const queryClient = useQueryClient();
  const [open, setOpen] = useState(false);
  const { mutate, isPending } = useMutation({
    mutationFn: send,
    async onSuccess() {
      toast.success(t(`submission.${action}.done`));
      await queryClient.invalidateQueries({ queryKey: ['submissions'] });
      setOpen(false);
    },
    onError: (error) => toast.error(errorText(error, `submission.${action}.failed`)),
  });
  return {
    ask: () => setOpen(true),
    label: t(`submission.${action}.button`),
    dialog: open && {
      title: t(`submission.${action}.title`),
      text: t(`submission.${action}.text`),
      onClose: () => setOpen(false),
    },
    busy: isPending,
    run: mutate,
  };
}

function ReopenButton({ id }: { id: string }) {
  const t = useT();
  const dataProvider = useConsoleData();
  const [reason, setReason] = useState('');
  const [tried, setTried] = useState(false);
  const missing = !reason.trim();
  const { ask, dialog, ...submit } = useConfirmed('reopen', () =>
    dataProvider.call('POST /submission/:id/reopen', { params: { id }, body: { reason } }),
  );
  return (
    <>
      <Button size="small" variant="outlined" startIcon={<ReopenIcon />} onClick={ask}>
        {submit.label}
      </Button>
      {dialog && (
        <ActionDialog {...dialog} submit={{ ...submit, run: missing ? () => setTried(true) : submit.run }}>
          <TextField
            autoFocus
            fullWidth
            multiline
            minRows={2}
            label={t('submission.reopen.reason')}
            value={reason}
            onChange={(event) => setReason(event.target.value)}
            error={tried && missing}
            helperText={tried && missing && t('submission.reopen.reasonRequired')}
            slotProps={{ htmlInput: { maxLength: limits.notesLength } }}
          />
        </ActionDialog>
      )}
    </>
  );
}

function GoldButton({ id, gold }: { id: string; gold: boolean }) {
  const t = useT();
  const { mutate, isPending } = useGold();
  return (
    <Button
      size="small"
      variant="outlined"
      startIcon={<GoldIcon />}
      disabled={isPending}
      onClick={() => mutate({ submission_ids: [id], gold: !gold })}
    >
      {t(gold ? 'review.gold.unmark' : 'review.gold.mark')}
    </Button>
  );
}

function WithdrawButton({ id }: { id: string }) {
  const dataProvider = useConsoleData();
  const { ask, dialog, ...submit } = useConfirmed('withdraw', () =>
    dataProvider.call('POST /submission/:id/withdraw', { params: { id } }),
  );
  return (
    <>
      <Button size="small" variant="outlined" color="error" startIcon={<WithdrawIcon />} onClick={ask}>
        {submit.label}
      </Button>
      {dialog && <ActionDialog {...dialog} submit={{ ...submit, destructive: true }} />}
    </>
  );
}
