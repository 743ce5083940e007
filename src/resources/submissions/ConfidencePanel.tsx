import { LinearProgress, Stack, Typography } from '@mui/material';
import { Panel } from '../../components/Panel.tsx';
import { useFormat, useT } from '../../i18n/index.ts';

/** The lower bounds of green and yellow, from 0 to 1. */
type Thresholds = [high: number, medium: number];

export function ConfidencePanel({
  score,
  thresholds: [high, medium],
}: {
  score: number | null;
  thresholds: Thresholds;
}) {
  const t = useT();
  const format = useFormat();
  const tone = score === null ? undefined : score >= high ? 'success' : score >= medium ? 'warning' : 'error';
  return (
    <Panel title={t('submission.confidence.panel')}>
      <Stack direction="row" sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}>
        <Typography variant="body2" color="textSecondary">
          {t('submission.confidence.score')}
        </Typography>
        <Typography
          color={tone ?? 'textSecondary'}
          data-tone={tone}
          sx={{ fontSize: '1.25rem', fontWeight: 650 }}
        >
          {format.confidence(score)}
        </Typography>
      </Stack>
      {score !== null && (
        <LinearProgress
          aria-hidden
          variant="determinate"
          color={tone}
          value={Math.min(100, score * 100)}
          sx={{ mt: 1 }}
        />
      )}
    </Panel>
  );
}
