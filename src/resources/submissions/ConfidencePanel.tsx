import { LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Panel } from '../../components/Panel.tsx';
import type { LoadedSubmission } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { PredictionSummary } from './PredictionSummary.tsx';

/** The lower bounds of green and yellow, from 0 to 1. */
type Thresholds = [high: number, medium: number];

interface Props {
  submission: LoadedSubmission;
  thresholds: Thresholds;
  /** A last line, under the predictions. */
  children?: ReactNode;
}

/** AI Analysis: the recording's own confidence, and what each model says of it. */
export function ConfidencePanel({ submission, thresholds, children }: Props) {
  const { ai_confidence: score, predictions = [] } = submission;
  return (
    <Panel title={useT()('submission.confidence.panel')}>
      <Stack sx={{ gap: 1.75, '& > * + *': { pt: 1.75, borderTop: 1, borderColor: 'divider' } }}>
        {(score !== null || !predictions.length) && <Score score={score} thresholds={thresholds} />}
        {predictions.map((prediction) => (
          <PredictionSummary key={prediction.model} prediction={prediction} />
        ))}
        {children}
      </Stack>
    </Panel>
  );
}

function Score({ score, thresholds: [high, medium] }: { score: number | null; thresholds: Thresholds }) {
  const t = useT();
  const format = useFormat();
  const tone = score === null ? undefined : score >= high ? 'success' : score >= medium ? 'warning' : 'error';
  return (
    <div>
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
    </div>
  );
}
