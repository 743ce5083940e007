import AutoIcon from '@mui/icons-material/CallSplitOutlined';
import { Button, Checkbox, FormControlLabel } from '@mui/material';
import { useState } from 'react';
import { useListContext, useNotify } from 'react-admin';
import type { Submission } from '#contract/api/submissions';
import { ActionDialog } from '../../components/ActionDialog.tsx';
import { useT } from '../../i18n/index.ts';

// This is not kept in react-admin's store, because that is emptied at logout.
const skipKey = 'dontShowAutoAssignConfirmAgain';

/** Covers the ticked rows, or the whole page when none is ticked. */
export function AutoAssignButton({
  disabled,
  onAssign,
}: {
  disabled?: boolean;
  onAssign: (ids: string[]) => void;
}) {
  const t = useT();
  const notify = useNotify();
  const { data = [], selectedIds } = useListContext<Submission>();
  const [asking, setAsking] = useState(false);
  const [skip, setSkip] = useState(false);
  const ids = selectedIds.length ? selectedIds : data.map(({ id }) => id);

  function start() {
    if (!ids.length) notify('queue.nothingToAutoAssign', { type: 'error' });
    else if (localStorage.getItem(skipKey) === 'true') onAssign(ids);
    else setAsking(true);
  }

  function confirm() {
    if (skip) localStorage.setItem(skipKey, 'true');
    setAsking(false);
    onAssign(ids);
  }

  return (
    <>
      <Button variant="contained" startIcon={<AutoIcon />} disabled={disabled} onClick={start}>
        {t('queue.autoAssign')}
      </Button>
      {asking && (
        <ActionDialog
          title={t('queue.confirm.title')}
          text={t(selectedIds.length ? 'queue.confirm.selected' : 'queue.confirm.page', {
            count: ids.length,
          })}
          submit={{ busy: disabled, run: confirm }}
          onClose={() => setAsking(false)}
        >
          <FormControlLabel
            label={t('queue.confirm.skip')}
            control={<Checkbox checked={skip} onChange={(_, on) => setSkip(on)} />}
          />
        </ActionDialog>
      )}
    </>
  );
}
