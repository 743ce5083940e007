import SkipIcon from '@mui/icons-material/SkipNextRounded';
import UndoIcon from '@mui/icons-material/UndoRounded';
import { Box, Button, GlobalStyles, IconButton, Stack, Typography } from '@mui/material';
import { useT } from '../../i18n/index.ts';

interface Props {
  allowed: boolean;
  hint?: string;
  onApprove: () => void;
  /** Opens the list of reasons. */
  onReject: () => void;
  onSkip: () => void;
  onUndo?: () => void;
}

const roomForTheBar = <GlobalStyles styles={{ 'main#main': { paddingBottom: 112 } }} />;

/** On a narrow screen the decision stays under the thumb, however long the page is. */
export function TouchBar({ allowed, hint, onApprove, onReject, onSkip, onUndo }: Props) {
  const t = useT();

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
        <Button fullWidth variant="outlined" color="error" aria-haspopup="dialog" onClick={onReject}>
          {t('review.reject')}
        </Button>
        <Button fullWidth variant="contained" disabled={!allowed} onClick={onApprove}>
          {t('continuous.approve')}
        </Button>
      </Stack>
    </Box>
  );
}
