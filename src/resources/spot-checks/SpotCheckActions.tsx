import { Button } from '@mui/material';
import { useState } from 'react';
import type { SpotCheck } from '#contract/api/spotChecks';
import { useT } from '../../i18n/index.ts';
import { AbandonDialog, AcceptDialog, TakeBackDialog } from './endDialogs.tsx';

const dialogs = { abandon: AbandonDialog, takeBack: TakeBackDialog, accept: AcceptDialog };
type Action = keyof typeof dialogs;

function actionsFor({ state, unfinished }: SpotCheck): Action[] {
  if (state === 'sampling') return ['abandon'];
  if (state === 'passed') return ['abandon', 'accept'];
  if (state === 'accepted') return unfinished ? ['takeBack', 'accept'] : ['takeBack'];
  return unfinished ? ['takeBack'] : [];
}

/** The buttons that end a spot check. An open dialog outlives its button, so that it can report the server's answer. */
export function SpotCheckActions({ check }: { check: SpotCheck }) {
  const t = useT();
  const [open, setOpen] = useState<Action>();
  const OpenDialog = open && dialogs[open];
  return (
    <>
      {actionsFor(check).map((action) => (
        <Button
          key={action}
          variant={action === 'accept' ? 'contained' : 'outlined'}
          color={action === 'accept' ? 'primary' : 'error'}
          onClick={() => setOpen(action)}
        >
          {t(`spotChecks.${action}.button`)}
        </Button>
      ))}
      {OpenDialog && <OpenDialog id={check.id} onClose={() => setOpen(undefined)} />}
    </>
  );
}
