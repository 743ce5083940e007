import CopyIcon from '@mui/icons-material/ContentCopyOutlined';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogContentText,
  DialogTitle,
  TextField,
} from '@mui/material';
import { useT } from '../i18n/index.ts';
import { useCopy } from './useCopy.ts';

interface Props {
  title: string;
  text: string;
  secret: string;
  onClose: () => void;
}

/** Shows something that cannot be read again, so a stray click beside it does not close it. */
export function SecretDialog({ title, text, secret, onClose }: Props) {
  const t = useT();
  const copy = useCopy();
  return (
    <Dialog open onClose={(_, reason) => reason !== 'backdropClick' && onClose()} maxWidth="sm" fullWidth>
      <DialogTitle>{title}</DialogTitle>
      <DialogContent>
        <DialogContentText sx={{ mb: 2, overflowWrap: 'anywhere' }}>{text}</DialogContentText>
        <TextField
          fullWidth
          multiline
          value={secret}
          onFocus={(event) => event.target.select()}
          slotProps={{
            htmlInput: { readOnly: true, 'aria-label': title, style: { fontFamily: 'monospace' } },
          }}
        />
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
        <Button variant="contained" startIcon={<CopyIcon />} onClick={() => copy(secret)}>
          {t('lists.copy')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
