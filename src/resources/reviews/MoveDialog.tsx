import {
  Autocomplete,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  TextField,
} from '@mui/material';
import { ErrorState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { displayName, useCategories } from '../categories/index.ts';

interface Props {
  /** The category it is in. */
  from: string;
  onMove: (category: { id: string; name: string }) => void;
  onClose: () => void;
}

/** Choosing a category is the decision: type a few letters, then Enter. */
export function MoveDialog({ from, onMove, onClose }: Props) {
  const t = useT();
  const { data, error, isPending, refetch } = useCategories();
  const options = (data ?? []).filter(({ id, archived_at }) => id !== from && !archived_at);

  return (
    <Dialog
      open
      onClose={onClose}
      maxWidth="xs"
      fullWidth
      transitionDuration={0}
      sx={{ '& .MuiDialog-container': { alignItems: 'flex-start', pt: { sm: 10 } } }}
    >
      <DialogTitle>{t('review.move.title')}</DialogTitle>
      <DialogContent>
        <DialogContentText variant="body2" sx={{ mb: 2.5 }}>
          {t('review.move.text')}
        </DialogContentText>
        {error && !data ? (
          <ErrorState message="common.loadFailed" error={error} onRetry={refetch} />
        ) : (
          <Autocomplete
            autoHighlight
            options={options}
            loading={isPending}
            loadingText={t('common.loading')}
            noOptionsText={t('review.move.noMatch')}
            openText={t('review.move.list')}
            closeText={t('common.close')}
            getOptionKey={({ id }) => id}
            getOptionLabel={({ name }) => displayName(name, t)}
            onChange={(_, category) => category && onMove(category)}
            renderInput={(input) => <TextField {...input} autoFocus label={t('review.move.to')} />}
          />
        )}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.cancel')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
