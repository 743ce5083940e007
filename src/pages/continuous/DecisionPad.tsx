import ApproveIcon from '@mui/icons-material/CheckRounded';
import MoveIcon from '@mui/icons-material/DriveFileMoveOutlined';
import SkipIcon from '@mui/icons-material/SkipNextRounded';
import { Button, Stack, TextField, Typography, useMediaQuery } from '@mui/material';
import { useRef, useState } from 'react';
import { limits, rejectionReasons } from '#contract/constants';
import { Key } from '../../components/Key.tsx';
import { Panel } from '../../components/Panel.tsx';
import type { Playback } from '../../components/player/Playback.ts';
import { usePlaybackState } from '../../components/player/usePlaybackState.ts';
import { useKeys } from '../../components/useKeys.ts';
import { useT } from '../../i18n/index.ts';
import type { Decided } from '../../resources/outbox/index.ts';
import {
  BetterCategoryButton,
  MoveDialog,
  useActiveTime,
  useApproval,
} from '../../resources/reviews/index.ts';
import type { Clip } from './Clip.ts';
import { ReasonDialog } from './ReasonDialog.tsx';
import { ReasonList } from './ReasonList.tsx';
import type { Stream } from './Stream.ts';
import { TouchBar } from './TouchBar.tsx';

type Category = { id: string; name: string };

interface Props {
  clip: Clip;
  playback: Playback;
  stream: Stream;
  /** The built-in reasons, then those that admins added. */
  reasons: string[];
  /** The category that a model would move the clip to. */
  better?: Category;
  showError: (text: string) => void;
  onUndo?: () => void;
}

export function DecisionPad({ clip, playback, stream, reasons, better, showError, onUndo }: Props) {
  const t = useT();
  const narrow = useMediaQuery((theme) => theme.breakpoints.down('lg'), { noSsr: true });
  const approval = useApproval(playback, clip.detail.duration_s);
  const activeTime = useActiveTime(usePlaybackState(playback).playing, clip);
  const [moving, setMoving] = useState<Clip>();
  const [offered, setOffered] = useState<{ clip: Clip; reasons: string[] }>();
  const [draft, setDraft] = useState<{ clip: Clip; notes: string }>();
  const notes = draft?.clip === clip ? draft.notes : clip.notes;
  const notesField = useRef<HTMLTextAreaElement>(null);
  const added = reasons.slice(rejectionReasons.length);
  const suggested = clip.detail.flags.includes('duplicate') ? 'Duplicate' : undefined;

  function decide(verdict: Decided['verdict'], category?: string) {
    try {
      stream.decide(
        clip,
        { ...verdict, notes, review_ms: activeTime(), listened_ms: playback.heardMs() },
        category,
      );
    } catch {
      showError(t('outbox.cannotStore'));
    }
  }
  const ifApprovable = (action: () => void) => () => {
    const blockedReason = approval.blockedReason();
    return blockedReason ? showError(blockedReason) : action();
  };
  const approve = ifApprovable(() => decide({ decision: 'approve' }));
  const move = ifApprovable(() => setMoving(clip));
  const moveTo = ({ id, name }: Category) =>
    ifApprovable(() => decide({ decision: 'approve', category_id: id }, name))();
  const reject = (reason: string) => decide({ decision: 'reject', reason });

  useKeys(
    {
      a: approve,
      m: move,
      b: better && (() => moveTo(better)),
      s: stream.skip,
      0: added.length > 0 && (() => setOffered({ clip, reasons: added })),
      n: () => notesField.current?.focus(),
      ...Object.fromEntries(rejectionReasons.map((reason, index) => [index + 1, () => reject(reason)])),
    },
    { ignoreBounce: true },
  );

  return (
    <Panel title={t('review.decision')}>
      <Stack sx={{ gap: 1.25 }}>
        {narrow ? (
          <TouchBar
            {...approval}
            onApprove={approve}
            onReject={() => setOffered({ clip, reasons })}
            onSkip={stream.skip}
            onUndo={onUndo}
          />
        ) : (
          <Button
            size="large"
            variant="contained"
            startIcon={<ApproveIcon />}
            disabled={!approval.allowed}
            onClick={approve}
            aria-keyshortcuts="A"
          >
            {t('continuous.approve')}
            <Key aria-hidden sx={{ ml: 'auto' }}>
              A
            </Key>
          </Button>
        )}
        <Stack
          direction="row"
          sx={{
            gap: 1,
            '& button': { flex: '1 1 auto' },
            '& kbd': { ml: 'auto' },
            '& span + span': { mr: 1 },
          }}
        >
          <Button
            variant="outlined"
            startIcon={<MoveIcon />}
            disabled={!approval.allowed}
            onClick={move}
            aria-keyshortcuts="M"
          >
            <span>{t('review.move.title')}</span>
            <Key aria-hidden>M</Key>
          </Button>
          {!narrow && (
            <Button
              variant="outlined"
              startIcon={<SkipIcon />}
              onClick={stream.skip}
              aria-keyshortcuts="S"
              sx={{ px: 1.25 }}
            >
              <span>{t('continuous.skip')}</span>
              <Key aria-hidden>S</Key>
            </Button>
          )}
        </Stack>
        {!narrow && (
          <>
            {/* The hint takes the heading's line, so that the reasons do not shift under the pointer. */}
            <Typography
              variant="caption"
              color={approval.hint ? 'warning' : 'textSecondary'}
              sx={{ mt: 0.5, mb: -0.75, fontWeight: 560 }}
            >
              {approval.hint ?? t('continuous.rejectAs')}
            </Typography>
            <ReasonList reasons={reasons} suggested={suggested} onReject={reject} />
          </>
        )}
        {/* It comes after the reasons, which would otherwise shift from one clip to the next. */}
        {better && (
          <BetterCategoryButton
            category={better}
            disabled={!approval.allowed}
            onClick={() => moveTo(better)}
          />
        )}
        <TextField
          multiline
          maxRows={6}
          label={t('review.notes')}
          value={notes}
          inputRef={notesField}
          onChange={(event) => setDraft({ clip, notes: event.target.value })}
          onKeyDown={(event) => event.key === 'Escape' && notesField.current?.blur()}
          slotProps={{ htmlInput: { maxLength: limits.notesLength } }}
          sx={{ mt: 0.5 }}
        />
      </Stack>
      {offered?.clip === clip && (
        <ReasonDialog
          reasons={offered.reasons}
          suggested={suggested}
          onReject={reject}
          onClose={() => setOffered(undefined)}
        />
      )}
      {moving === clip && (
        <MoveDialog
          from={clip.detail.category_id}
          onClose={() => setMoving(undefined)}
          onMove={(category) => {
            setMoving(undefined);
            moveTo(category);
          }}
        />
      )}
    </Panel>
  );
}
