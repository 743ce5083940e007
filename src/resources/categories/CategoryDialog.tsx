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
import { displayName } from './CategoryLabel.tsx';
import { useCategories } from './useCategories.ts';

interface Props {
  title: string;
  text: string;
  label: string;
  /** A category that is not offered. */
  except: string;
  onChoose: (category: { id: string; name: string }) => void;
  onClose: () => void;
}

/** Asks for one of the categories in use: type a few letters, then Enter. */
export function CategoryDialog({ title, text, label, except, onChoose, onClose }: Props) {
  const t = useT();
  const { data, error, isPending, refetch } = useCategories();
  const options = (data ?? []).filter(({ id, archived_at }) => id !== except && !archived_at);

  return (
    <Dialog
      open
      onClose={onClose}
      maxWidth="xs"
      fullWidth
      transitionDuration={0}
      sx={{ '& .MuiDialog-container': { alignItems: 'flex-start', pt: { sm: 10 } } }}
    >
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <DialogContentText variant="body2" sx={{ mb: 2.5 }}>
          {text}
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
            onChange={(_, category) => category && onChoose(category)}
            renderInput={(input) => <TextField {...input} autoFocus label={label} />}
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
