import { Box, Stack, Typography } from '@mui/material';
import type { HeardSound, Prediction } from '#contract/api/predictions';
import { builtInModel, noConfidenceNotes } from '#contract/predictions';
import { ConfidenceBadge } from '../../components/badges.tsx';
import { useFormat, useT } from '../../i18n/index.ts';
import { displayName } from '../categories/index.ts';
import { byLabel, modelName } from './predictions.ts';

const MOST_SPANS = 3;

/** What one model says of a recording: how sure it is, which category fits best, and what it heard when. */
export function PredictionSummary({ prediction }: { prediction: Prediction }) {
  const t = useT();
  const format = useFormat();
  const { model, confidence, category, heard, note } = prediction;
  // A team's scores need not name a category, so only the built-in model's silence means that none fits.
  const fit = category
    ? t('predictions.fitsBest', { category: displayName(category.name, t) })
    : model === builtInModel && confidence !== null && t('predictions.fitsNone');
  // A model that does not know the recording's own category can only name a wrong one as the best.
  const knowsCategory = note !== noConfidenceNotes.tooLittle;
  const noteKey = (['tooLittle', 'notScored'] as const).find((key) => noConfidenceNotes[key] === note);
  const why = noteKey ? t(`predictions.notes.${noteKey}`) : note;

  return (
    <Box role="group" aria-label={modelName(model, t)} sx={{ overflowWrap: 'anywhere' }}>
      <Stack direction="row" sx={{ gap: 1, alignItems: 'center' }}>
        <Typography variant="h3" sx={{ mr: 'auto' }}>
          {modelName(model, t)}
        </Typography>
        {confidence !== null && (
          <>
            <Typography variant="body2" sx={{ fontWeight: 600, whiteSpace: 'nowrap' }}>
              {format.confidence(confidence)}
            </Typography>
            <ConfidenceBadge score={confidence} />
          </>
        )}
      </Stack>
      {[why, knowsCategory && fit].filter(Boolean).map((line, index) => (
        <Typography key={index} variant="body2" color="textSecondary" sx={{ mt: 0.25 }}>
          {line}
        </Typography>
      ))}
      {heard.length > 0 && <HeardList heard={heard} />}
    </Box>
  );
}

function HeardList({ heard }: { heard: HeardSound[] }) {
  const t = useT();
  const format = useFormat();
  const spanText = ({ start_s, end_s }: HeardSound) =>
    t('predictions.span', { from: format.clock(start_s), to: format.clock(end_s) });

  return (
    <Box
      component="ul"
      aria-label={t('predictions.heard')}
      sx={{
        m: '8px 0 0',
        p: 0,
        display: 'grid',
        gap: 0.5,
        fontSize: '0.8125rem',
        fontVariantNumeric: 'tabular-nums',
        '& li': { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) minmax(100px, 30%) 36px', gap: 1 },
        '& .when': { color: 'text.secondary' },
        '& .score': { color: 'text.secondary', textAlign: 'right' },
        '& .when span': { display: 'inline-block', mr: 1 },
      }}
    >
      {byLabel(heard).map(({ label, spans }) => (
        <li key={label}>
          <span>{label}</span>
          <span className="when">
            {spans.slice(0, MOST_SPANS).map((span, index) => (
              <span key={index}>{spanText(span)}</span>
            ))}
            {spans.length > MOST_SPANS && t('predictions.moreSpans', { count: spans.length - MOST_SPANS })}
          </span>
          <span className="score">{format.percent(100 * Math.max(...spans.map(({ score }) => score)))}</span>
        </li>
      ))}
    </Box>
  );
}
