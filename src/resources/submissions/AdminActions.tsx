import WithdrawIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import ReopenIcon from '@mui/icons-material/LockOpenOutlined';
import GoldIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { LinkBase, useCreatePath } from 'react-admin';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { type LoadedSubmission, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useGold } from '../gold/index.ts';
import { AffectedReleases } from '../releases/index.ts';
import { ReopenReasonInput } from './correctionInputs.tsx';
import { isDecided } from './paths.ts';

const small = { size: 'small', variant: 'outlined' } as const;

export function AdminActions({ submission }: { submission: LoadedSubmission }) {
  const t = useT();
  const { has } = useBackend();
  const { id, gold, withdrawn_at } = submission;
  const editPath = useCreatePath()({ resource: 'submissions', type: 'edit', id });
  const decided = isDecided(submission);
  if (!has('earshot') || withdrawn_at) return null;
  return (
    <Stack direction="row" sx={{ mt: 2, gap: 1, flexWrap: 'wrap' }}>
      <Button {...small} startIcon={<EditIcon />} component={LinkBase} to={editPath}>
        {t('corrections.edit.button')}
      </Button>
      {decided && <ReopenButton id={id} />}
      {decided && has('quality') && <GoldButton id={id} gold={!!gold} />}
      <WithdrawButton id={id} />
    </Stack>
  );
}

function ReopenButton({ id }: { id: string }) {
  const t = useT();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const reopen = useCommand(
    (body: { reason: string }) => call('POST /submission/:id/reopen', { params: { id }, body }),
    {
      failure: 'submission.reopen.failed',
      success: () => t('submission.reopen.done'),
      onDone: () => setOpen(false),
    },
  );
  return (
    <>
      <Button {...small} startIcon={<ReopenIcon />} disabled={reopen.isPending} onClick={() => setOpen(true)}>
        {t('submission.reopen.button')}
      </Button>
      {open && (
        <FormDialog
          title={t('submission.reopen.title')}
          text={t('submission.reopen.text')}
          command={reopen}
          submit={{ label: t('submission.reopen.button') }}
          onClose={() => setOpen(false)}
        >
          <ReopenReasonInput />
        </FormDialog>
      )}
    </>
  );
}

function GoldButton({ id, gold }: { id: string; gold: boolean }) {
  const t = useT();
  const { mutate, isPending } = useGold();
  return (
    <Button
      {...small}
      startIcon={<GoldIcon />}
      disabled={isPending}
      onClick={() => mutate({ submission_ids: [id], gold: !gold })}
    >
      {t(gold ? 'review.gold.unmark' : 'review.gold.mark')}
    </Button>
  );
}

function WithdrawButton({ id }: { id: string }) {
  const t = useT();
  const { call } = useConsoleData();
  const [open, setOpen] = useState(false);
  const { mutate, isPending } = useCommand(() => call('POST /submission/:id/withdraw', { params: { id } }), {
    failure: 'submission.withdraw.failed',
    success: () => t('submission.withdraw.done'),
    onDone: () => setOpen(false),
  });
  const label = t('submission.withdraw.button');
  return (
    <>
      <Button
        {...small}
        color="error"
        startIcon={<WithdrawIcon />}
        disabled={isPending}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {open && (
        <ActionDialog
          title={t('submission.withdraw.title')}
          text={t('submission.withdraw.text')}
          submit={{ label, destructive: true, busy: isPending, run: mutate }}
          onClose={() => setOpen(false)}
        >
          <AffectedReleases submission_id={id} />
        </ActionDialog>
      )}
    </>
  );
}
