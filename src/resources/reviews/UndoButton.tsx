import UndoIcon from '@mui/icons-material/UndoRounded';
import { Button } from '@mui/material';
import { useFieldValue } from 'react-admin';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useT } from '../../i18n/index.ts';

/** The ids of the viewer's decisions that can still be taken back. */
export function useUndoable() {
  const enabled = useBackend().has('continuous_review');
  return useApiQuery('GET /review/undoable', undefined, { enabled }).data?.data.map(({ id }) => id) ?? [];
}

/** This is shown only for one of the viewer's last ten decisions. */
export function UndoButton({ reviewId, variant }: { reviewId: string; variant?: 'outlined' }) {
  const t = useT();
  const { call } = useConsoleData();
  const undoable = useUndoable();
  const { mutate, isPending } = useCommand(
    () => call('POST /review/:id/undo', { params: { id: reviewId } }),
    {
      failure: 'review.undo.failed',
      success: () => t('review.undo.done'),
    },
  );

  if (!undoable.includes(reviewId)) return null;
  return (
    <Button
      size="small"
      variant={variant}
      startIcon={<UndoIcon />}
      disabled={isPending}
      onClick={(event) => {
        event.stopPropagation();
        mutate();
      }}
    >
      {t('review.undo.button')}
    </Button>
  );
}

export const RowUndoButton = () => <UndoButton reviewId={useFieldValue({ source: 'id' })} />;
