import SkipIcon from '@mui/icons-material/SkipNextRounded';
import UndoIcon from '@mui/icons-material/UndoRounded';
import {
  Box,
  Button,
  Dialog,
  DialogContent,
  DialogTitle,
  GlobalStyles,
  IconButton,
  Stack,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { useT } from '../../i18n/index.ts';
import { ReasonList, type ReasonListProps } from './ReasonList.tsx';

interface Props extends ReasonListProps {
  allowed: boolean;
  hint?: string;
  onApprove: () => void;
  onSkip: () => void;
  onUndo?: () => void;
}

const roomForTheBar = <GlobalStyles styles={{ 'main#main': { paddingBottom: 112 } }} />;

/** On a narrow screen the decision stays under the thumb, however long the page is. */
export function TouchBar({ allowed, hint, suggested, onApprove, onReject, onSkip, onUndo }: Props) {
  const t = useT();
  const [rejecting, setRejecting] = useState(false);

  return (
    <Box
      sx={{
        position: 'fixed',
        inset: 'auto 0 0',
        zIndex: 'appBar',
        p: 1.25,
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
        touchAction: 'manipulation',
      }}
    >
      {roomForTheBar}
      {hint && (
        <Typography variant="body2" color="warning" sx={{ mb: 1, textAlign: 'center' }}>
          {hint}
        </Typography>
      )}
      <Stack
        direction="row"
        sx={{ gap: 1, maxWidth: 480, mx: 'auto', '& button': { minHeight: 46, minWidth: 46 } }}
      >
        <IconButton aria-label={t('review.undo.button')} disabled={!onUndo} onClick={onUndo}>
          <UndoIcon />
        </IconButton>
        <IconButton aria-label={t('continuous.skip')} onClick={onSkip}>
          <SkipIcon />
        </IconButton>
        <Button
          fullWidth
          variant="outlined"
          color="error"
          aria-haspopup="dialog"
          onClick={() => setRejecting(true)}
        >
          {t('review.reject')}
        </Button>
        <Button fullWidth variant="contained" disabled={!allowed} onClick={onApprove}>
          {t('continuous.approve')}
        </Button>
      </Stack>
      {rejecting && (
        <Dialog
          open
          fullWidth
          maxWidth="xs"
          onClose={() => setRejecting(false)}
          sx={{
            '& .MuiDialog-container': { alignItems: 'flex-end' },
            '& .MuiDialog-paper': { m: 1, width: '100%' },
          }}
        >
          <DialogTitle sx={{ pb: 1 }}>{t('continuous.rejectAs')}</DialogTitle>
          <DialogContent sx={{ px: 1.75, pb: 1.5 }}>
            <ReasonList
              suggested={suggested}
              onReject={(reason) => {
                setRejecting(false);
                onReject(reason);
              }}
            />
          </DialogContent>
        </Dialog>
      )}
    </Box>
  );
}
