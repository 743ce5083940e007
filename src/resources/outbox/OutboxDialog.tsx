import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Stack,
  Typography,
} from '@mui/material';
import { useNavigate } from 'react-router-dom';
import { useT } from '../../i18n/index.ts';
import { DecisionLine } from './DecisionLine.tsx';
import { keyOf } from './entries.ts';
import { RefusedEntries } from './RefusedEntries.tsx';
import { useOutbox, useOutboxState } from './useOutbox.ts';

export function OutboxDialog({ onClose }: { onClose: () => void }) {
  const t = useT();
  const navigate = useNavigate();
  const outbox = useOutbox();
  const { unsent, refused, stalled } = useOutboxState();

  return (
    <Dialog open onClose={onClose} maxWidth="sm" fullWidth>
      <DialogTitle>{t('outbox.title')}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Stack spacing={2}>
          <RefusedEntries
            onAgain={({ submission_id, verdict }) => {
              onClose();
              void navigate(`/review/${submission_id}`, { state: { notes: verdict.notes, marks: verdict } });
            }}
          />
          <Typography variant="body2" color="textSecondary">
            {t(stalled ? 'outbox.stalled' : unsent.length ? 'outbox.sending' : 'outbox.nothingWaiting')}
          </Typography>
          {unsent.length > 0 && (
            <Box component="ol" sx={{ p: 0, display: 'grid', gap: 1, listStyle: 'none' }}>
              {unsent.map((entry) => (
                <li key={keyOf(entry)}>
                  <DecisionLine decided={entry} undo={entry.kind === 'undo'} />
                </li>
              ))}
            </Box>
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        {refused.length > 1 && (
          <Button onClick={() => outbox.dismiss(...refused)}>{t('outbox.dismissAll')}</Button>
        )}
        {stalled && <Button onClick={outbox.flush}>{t('outbox.sendNow')}</Button>}
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
