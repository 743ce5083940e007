import KeyboardIcon from '@mui/icons-material/KeyboardOutlined';
import { Button, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useState } from 'react';
import { useNotify } from 'react-admin';
import { rejectionReasons } from '#contract/constants';
import { useStore } from '../../components/player/headStart.ts';
import { Key } from '../../components/Key.tsx';
import { PageHeader } from '../../components/PageHeader.tsx';
import { useKeys } from '../../components/useKeys.ts';
import { type Api, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { type Entry, useOutbox } from '../../resources/outbox/index.ts';
import { LeaveDialog } from '../../resources/regions/index.ts';
import { useRejectionReasons } from '../../resources/rejection-reasons/index.ts';
import { useReviewRules } from '../../resources/reviews/index.ts';
import { KeysDialog } from './KeysDialog.tsx';
import type { LastDecision } from './LastDecisions.ts';
import { LastDecisionsPanel } from './LastDecisionsPanel.tsx';
import { Refusals } from './Refusals.tsx';
import { Stage } from './Stage.tsx';
import { Stream } from './Stream.ts';
import { useClipError } from './useClipError.ts';
import { Waiting } from './Waiting.tsx';

export function ContinuousPage() {
  const t = useT();
  const format = useFormat();
  const notify = useNotify();
  const outbox = useOutbox();
  const dataProvider = useConsoleData();
  const rules = useReviewRules();
  const reasons = useRejectionReasons();
  const queryClient = useQueryClient();
  const [stream] = useState(() => new Stream(dataProvider.call as Api, outbox));
  useEffect(() => stream.start(), [stream]);
  const state = useStore(stream.subscribe, stream.getState);
  const { current, left, skipped, undoable } = state;
  const showError = useClipError(current?.clip);
  const [helping, setHelping] = useState(false);

  const undo = useCallback(
    (decided?: LastDecision) => {
      if (!decided) return showError(t('continuous.nothingToUndo'));
      try {
        stream.undo(decided);
      } catch {
        showError(t('outbox.cannotStore'));
      }
    },
    [stream, showError, t],
  );
  const undoLast = () => undo(stream.getState().undoable[0]);
  useKeys({ u: undoLast, '?': () => setHelping(true) }, { ignoreBounce: true });

  async function again(entry: Entry) {
    // The likeliest cause of the refusal is a rule that has changed, or a reason that has been archived.
    void rules.refetch();
    void queryClient.invalidateQueries({ queryKey: ['rejectionReasons'] });
    const back = await stream.reviewAgain(entry);
    if (!back) notify('submission.loadFailed', { type: 'error' });
    return back;
  }

  const lastDecisions = <LastDecisionsPanel decisions={undoable} onUndo={undo} />;
  const counts = [t('continuous.left', { count: format.number(left) })];
  if (skipped) counts.push(t('continuous.skipped', { count: format.number(skipped) }));

  return (
    <>
      <PageHeader
        title={t('continuous.title')}
        subtitle={state.waiting === 'loading' && !left ? '\u00a0' : counts.join(' · ')}
      >
        <Button
          color="inherit"
          startIcon={<KeyboardIcon />}
          onClick={() => setHelping(true)}
          sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
        >
          {t('continuous.keys.title')}
          <Key aria-hidden sx={{ ml: 1 }}>
            ?
          </Key>
        </Button>
      </PageHeader>
      <Stack sx={{ gap: 2.5 }}>
        <Refusals onAgain={again} />
        {current && !rules.isLoading ? (
          <Stage
            {...current}
            stream={stream}
            reasons={reasons}
            showError={showError}
            onUndo={undoable.length ? undoLast : undefined}
            aside={lastDecisions}
          />
        ) : (
          <Waiting {...state} stream={stream} aside={lastDecisions} />
        )}
      </Stack>
      <LeaveDialog when={stream.hasUnsavedMarks} text="regions.leave.undecidedClips" />
      {helping && (
        <KeysDialog
          addedReasons={reasons.length > rejectionReasons.length}
          onClose={() => setHelping(false)}
        />
      )}
    </>
  );
}
