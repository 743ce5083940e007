import AcceptIcon from '@mui/icons-material/CheckRounded';
import MoveIcon from '@mui/icons-material/DriveFileMoveOutlined';
import RejectIcon from '@mui/icons-material/CloseRounded';
import { Alert, Button, Link, Stack, TextField, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { useLocation } from 'react-router-dom';
import type { ReviewDecision } from '#contract/api/reviews';
import { limits, rejectionReasons } from '#contract/constants';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { ChoiceSelect } from '../../components/ChoiceSelect.tsx';
import { Key } from '../../components/Key.tsx';
import { Panel } from '../../components/Panel.tsx';
import type { Playback } from '../../components/player/Playback.ts';
import { usePlaybackState } from '../../components/player/usePlaybackState.ts';
import { useKeys } from '../../components/useKeys.ts';
import { type LoadedSubmission, statusOf, useBackend } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { FirstStands } from '../../resources/outbox/index.ts';
import { LeaveDialog, type RegionDraft } from '../../resources/regions/index.ts';
import { reasonLabel, useRejectionReasons } from '../../resources/rejection-reasons/index.ts';
import {
  BetterCategoryButton,
  MoveDialog,
  useActiveTime,
  useApproval,
} from '../../resources/reviews/index.ts';
import { useDecision } from './useDecision.ts';

/** The key that it has in continuous review. */
const duplicateKey = String(rejectionReasons.indexOf('Duplicate') + 1);

export function DecisionForm({
  submission,
  better,
  regions,
  playback,
  noAudio,
}: {
  submission: LoadedSubmission;
  /** The category that a model would move it to. */
  better?: { id: string; name: string };
  regions?: RegionDraft;
  playback: Playback;
  noAudio: boolean;
}) {
  const t = useT();
  const { id, flags } = submission;
  const movable = useBackend().has('continuous_review');
  const approval = useApproval(playback, submission.duration_s);
  const activeTime = useActiveTime(usePlaybackState(playback).playing);
  const { mutate, isPending, data: outcome, error } = useDecision(submission);
  const reasons = useRejectionReasons();
  const [chosen, setReason] = useState<string>();
  // An admin may archive a reason while it is selected.
  const reason = reasons.find((offered) => offered === chosen);
  // A refused decision is brought here with its notes.
  const [notes, setNotes] = useState<string>(useLocation().state?.notes ?? '');
  const [moving, setMoving] = useState(false);
  const [confirming, setConfirming] = useState(false);
  const [reasonMissing, setReasonMissing] = useState(false);
  const reasonInput = useRef<HTMLInputElement>(null);
  const busy = isPending || !!outcome;
  const duplicate = flags.includes('duplicate');
  const hint = noAudio ? t('review.needsAudio') : approval.hint;

  const decide = (verdict: ReviewDecision, movedTo?: string) =>
    mutate({
      verdict: {
        reason: null,
        ...verdict,
        ...regions?.toMarks(),
        notes,
        review_ms: activeTime(),
        listened_ms: playback.heardMs(),
      },
      movedTo,
    });
  const accept = () => decide({ decision: 'approve' });
  const rejectAsDuplicate = () => decide({ decision: 'reject', reason: 'Duplicate' });
  const moveTo = (category: { id: string; name: string }) =>
    decide({ decision: 'approve', category_id: category.id }, category.name);
  useKeys({
    [duplicateKey]: duplicate && !busy && rejectAsDuplicate,
    b: better && !busy && approval.allowed && (() => moveTo(better)),
  });

  function reject() {
    setReasonMissing(!reason);
    if (reason) decide({ decision: 'reject', reason });
    else reasonInput.current?.focus();
  }

  return (
    <Panel title={t('review.decision')}>
      <Stack spacing={2} sx={{ pt: 0.5 }}>
        <ChoiceSelect
          fullWidth
          label={t('review.reason')}
          none={t('review.noReason')}
          choices={reasons.map((choice) => ({ id: choice, name: reasonLabel(choice, t) }))}
          value={reason}
          onChange={setReason}
          inputRef={reasonInput}
          error={reasonMissing && !reason}
          helperText={reasonMissing && !reason && t('review.reasonRequired')}
        />
        <TextField
          multiline
          minRows={3}
          maxRows={10}
          label={t('review.notes')}
          value={notes}
          onChange={(event) => setNotes(event.target.value)}
          slotProps={{ htmlInput: { maxLength: limits.notesLength } }}
        />
        {(statusOf(error) === 409 || outcome?.standing) && (
          <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
            {outcome?.standing ? (
              <FirstStands standing={outcome.standing} />
            ) : (
              error?.message || t('review.failed')
            )}{' '}
            {/* In a new tab, so that the notes stay here. */}
            <Link href={`/content/${id}`} target="_blank" color="inherit" underline="always">
              {t('review.seeDecision')}
            </Link>
          </Alert>
        )}
        <Stack direction="row" spacing={1.5}>
          <Button
            fullWidth
            size="large"
            variant="contained"
            startIcon={<AcceptIcon />}
            disabled={busy || !approval.allowed}
            onClick={reason ? () => setConfirming(true) : accept}
          >
            {t('review.accept')}
          </Button>
          <Button
            fullWidth
            size="large"
            variant="outlined"
            color="error"
            startIcon={<RejectIcon />}
            disabled={busy}
            onClick={reject}
          >
            {t('review.reject')}
          </Button>
        </Stack>
        {duplicate && (
          <Button
            variant="outlined"
            color="error"
            disabled={busy}
            aria-keyshortcuts={duplicateKey}
            onClick={rejectAsDuplicate}
          >
            {t('review.asDuplicate')}
            <Key aria-hidden sx={{ ml: 1 }}>
              {duplicateKey}
            </Key>
          </Button>
        )}
        {better && (
          <BetterCategoryButton
            category={better}
            disabled={busy || !approval.allowed}
            onClick={() => moveTo(better)}
          />
        )}
        {movable && (
          <Button
            startIcon={<MoveIcon />}
            disabled={busy || !approval.allowed}
            onClick={() => setMoving(true)}
          >
            {t('review.move.title')}
          </Button>
        )}
        {hint && (
          <Typography variant="body2" color="textSecondary">
            {hint}
          </Typography>
        )}
      </Stack>
      {regions && !busy && <LeaveDialog when={() => regions.unsaved} text="regions.leave.undecided" />}
      {confirming && reason && (
        <ActionDialog
          title={t('review.acceptAnyway.title')}
          text={t('review.acceptAnyway.text', { reason: reasonLabel(reason, t) })}
          submit={{
            label: t('review.acceptAnyway.confirm'),
            run() {
              setConfirming(false);
              accept();
            },
          }}
          onClose={() => setConfirming(false)}
        />
      )}
      {moving && (
        <MoveDialog
          from={submission.category_id}
          onClose={() => setMoving(false)}
          onMove={(category) => {
            setMoving(false);
            moveTo(category);
          }}
        />
      )}
    </Panel>
  );
}
