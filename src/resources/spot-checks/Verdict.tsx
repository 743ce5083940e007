import { Alert, AlertTitle } from '@mui/material';
import type { SpotCheck } from '#contract/api/spotChecks';
import { countBad } from '#contract/spotChecks';
import { useFormat, useT } from '../../i18n/index.ts';
import { boundText, promiseWords, shownState } from './wording.ts';

const severities = {
  sampling: 'info',
  passed: 'success',
  accepted: 'success',
  failed: 'error',
  abandoned: 'info',
  taken_back: 'info',
} as const;

/** Says in words where a spot check stands, and the bound that follows from its sample. */
export function Verdict({ check }: { check: SpotCheck }) {
  const t = useT();
  const format = useFormat();
  const { bound, outcomes, unfinished, size, sample_size, judged, accept_up_to } = check;
  const state = shownState(check);
  const count = state === 'sampling' ? sample_size - judged : check.approved;
  const badNow = countBad(outcomes);
  return (
    <>
      {unfinished ? (
        <Alert severity="warning">{t('spotChecks.verdict.unfinished')}</Alert>
      ) : (
        <Alert severity={severities[state]} role="status">
          <AlertTitle>{t(`spotChecks.verdict.${state}.title`, format.count(count))}</AlertTitle>
          {bound &&
            severities[state] === 'success' &&
            `${t('spotChecks.verdict.bound', {
              found: format.number(check.bad),
              sample: format.number(sample_size),
              confidence: promiseWords(check, format).confidence,
              most: format.number(bound.count),
              size: format.number(size),
              percent: boundText(bound.percent, check, format),
            })} `}
          {t(`spotChecks.verdict.${state}.text`)}
        </Alert>
      )}
      {state === 'accepted' && badNow > accept_up_to && (
        <Alert severity="warning">
          {t('spotChecks.verdict.worseNow', {
            count: format.number(badNow),
            allowed: format.number(accept_up_to),
          })}
        </Alert>
      )}
    </>
  );
}
