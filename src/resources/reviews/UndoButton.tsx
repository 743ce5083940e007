import UndoIcon from '@mui/icons-material/UndoRounded';
import { Button } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { toast } from 'react-hot-toast';
import { useApiQuery, useBackend, useConsoleData } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

/** The ids of the viewer's decisions that can still be taken back. */
export function useUndoable() {
  const enabled = useBackend().has('continuous_review');
  return useApiQuery('GET /review/undoable', undefined, { enabled }).data?.data.map(({ id }) => id) ?? [];
}

/** This is shown only for one of the viewer's last ten decisions. */
export function UndoButton({ reviewId, variant }: { reviewId: string; variant?: 'outlined' }) {
  const t = useT();
  const errorText = useErrorText();
  const dataProvider = useConsoleData();
  const queryClient = useQueryClient();
  const undoable = useUndoable();

  const { mutate, isPending } = useMutation({
    mutationFn: () => dataProvider.call('POST /review/:id/undo', { params: { id: reviewId } }),
    onSuccess: () => void toast.success(t('review.undo.done')),
    onError: (error) => void toast.error(errorText(error, 'review.undo.failed')),
    onSettled: () =>
      Promise.all(
        ['submissions', 'reviews', 'GET /review/undoable'].map((key) =>
          queryClient.invalidateQueries({ queryKey: [key] }),
        ),
      ),
  });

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
