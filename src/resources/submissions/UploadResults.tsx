import { Box, LinearProgress, Stack, Typography } from '@mui/material';
import { Badge, type Tone } from '../../components/Badge.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import type { Upload } from './useUploads.ts';

const tones: Record<Upload['state'], Tone> = {
  failed: 'error',
  sending: 'info',
  waiting: 'neutral',
  added: 'success',
  known: 'neutral',
};

/** Only this many results are listed. Failures come first, so that successes cannot hide them. */
const maxRows = 500;

export function UploadResults({ uploads }: { uploads: Upload[] }) {
  const t = useT();
  const format = useFormat();
  const inState = (state: string) => uploads.filter((upload) => upload.state === state);
  const [added, known, failed] = [inState('added').length, inState('known').length, inState('failed').length];
  const rows = Object.keys(tones).flatMap(inState).slice(0, maxRows);

  return (
    <Stack spacing={1}>
      <LinearProgress
        aria-label={t('upload.progress')}
        variant="determinate"
        value={(100 * (added + known + failed)) / uploads.length}
      />
      <Typography role="status" variant="body2" color="textSecondary">
        {t('upload.summary', { added, known, failed, total: uploads.length })}
      </Typography>
      <Box
        component="ul"
        tabIndex={0}
        aria-label={t('upload.files')}
        sx={{
          p: 0,
          maxHeight: 240,
          overflowY: 'auto',
          fontSize: '0.875rem',
          '& li': {
            display: 'flex',
            gap: 2,
            py: 0.75,
            alignItems: 'flex-start',
            justifyContent: 'space-between',
            borderTop: 1,
            borderColor: 'divider',
            overflowWrap: 'anywhere',
          },
        }}
      >
        {rows.map(({ path, state, cause }, index) => (
          <li key={index}>
            <div>
              {path}
              {cause && (
                <Typography variant="body2" color="error">
                  {cause}
                </Typography>
              )}
            </div>
            <Badge tone={tones[state]}>{t(`upload.states.${state}`)}</Badge>
          </li>
        ))}
        {uploads.length > maxRows && (
          <li>{t('upload.more', { count: format.number(uploads.length - maxRows) })}</li>
        )}
      </Box>
    </Stack>
  );
}
