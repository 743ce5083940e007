import EditIcon from '@mui/icons-material/EditOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { mutesOutside, type Region } from '#contract/regions';
import { useCommand } from '../../components/useCommand.ts';
import { type LoadedSubmission, statusOf, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useRegionWords } from './appearance.ts';
import { LeaveDialog } from './LeaveDialog.tsx';
import type { RegionDraft } from './RegionDraft.ts';
import { useAddRegion } from './useAddRegion.ts';
import { useDraftState } from './useRegionDraft.ts';

interface Props {
  submission: LoadedSubmission;
  draft: RegionDraft;
  editing: boolean;
  onEditing: (editing: boolean) => void;
}

/** An admin's buttons for editing a recording's regions, with the mutes that reviewers suggested on its checks. */
export function RegionEditActions({
  submission: { id, suggested_mutes = [] },
  draft,
  editing,
  onEditing,
}: Props) {
  const t = useT();
  const { timesOf } = useRegionWords();
  const { call } = useConsoleData();
  const add = useAddRegion(draft);
  const { regions } = useDraftState(draft);
  const suggested = mutesOutside(
    suggested_mutes.map((stretch): Region => ({ kind: 'mute', category_id: null, ...stretch })),
    regions,
  );

  const save = useCommand(
    () => call('PUT /submission/:id/regions', { params: { id }, body: draft.toEdit() }),
    {
      failure: 'regions.saveFailed',
      success: () => t('regions.saved'),
      onDone: (saved) => finish(saved.regions),
    },
  );

  function finish(standing?: Region[]) {
    draft.reset(standing);
    onEditing(false);
  }

  function addSuggested() {
    onEditing(true);
    for (const { start_s, end_s } of suggested) add('mute', start_s, end_s);
  }

  function cancel() {
    save.reset();
    finish();
  }

  return (
    <>
      {suggested.length > 0 && (
        <Alert
          severity="warning"
          action={
            <Button color="inherit" size="small" onClick={addSuggested}>
              {t('regions.addSuggested')}
            </Button>
          }
        >
          {t('regions.suggested', { times: suggested.map(timesOf).join(', ') })}
        </Alert>
      )}
      {statusOf(save.error) === 409 && <Alert severity="warning">{t('regions.conflict')}</Alert>}
      <Stack direction="row" sx={{ gap: 1, justifyContent: 'flex-end' }}>
        {editing ? (
          <>
            <Button size="small" color="inherit" disabled={save.isPending} onClick={cancel}>
              {t('common.cancel')}
            </Button>
            {/* It is enabled before any change, because the click on it may be what applies a typed time. */}
            <Button
              size="small"
              variant="contained"
              disabled={save.isPending}
              onClick={() => (draft.changed ? save.mutate() : cancel())}
            >
              {t('regions.save')}
            </Button>
          </>
        ) : (
          // Without its own key it would become Cancel and keep the focus, so that Space would not play.
          <Button
            key="edit"
            size="small"
            variant="outlined"
            startIcon={<EditIcon />}
            onClick={() => onEditing(true)}
          >
            {t('regions.edit')}
          </Button>
        )}
      </Stack>
      {editing && <LeaveDialog when={() => draft.unsaved} text="regions.leave.text" />}
    </>
  );
}
