import { Alert, Box, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { NumberInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { SpotCheckPreview } from '#contract/api/spotChecks';
import { planSpotCheck, type QualityPromise, type SamplingPlan } from '#contract/spotCheckPlan';
import { defaultPromise, promiseLimits } from '#contract/spotChecks';
import { FormDialog } from '../../components/FormDialog.tsx';
import type { RecordingFilter } from '../../components/listLink.ts';
import { Report } from '../../components/Report.tsx';
import { useCommand } from '../../components/useCommand.ts';
import { useApiQuery, useConsoleData } from '../../dataProvider/index.ts';
import { useFormat, useT } from '../../i18n/index.ts';
import { FilterSummary } from './FilterSummary.tsx';
import { ShareBar } from '../../components/ShareBar.tsx';
import { spotCheckPath } from './SpotCheckLink.tsx';

const sources = ['max_bad_percent', 'confidence_percent'] as const;

const isValid = (promise: QualityPromise) =>
  sources.every(
    (source) => promise[source] >= promiseLimits[source].min && promise[source] <= promiseLimits[source].max,
  );

/** Asks for the promise, and shows as it is typed what the spot check would take and save. */
export function StartDialog({ filter, onClose }: { filter: RecordingFilter; onClose: () => void }) {
  const t = useT();
  const navigate = useNavigate();
  const { call } = useConsoleData();
  const [promise, setPromise] = useState(defaultPromise);
  const preview = useApiQuery('GET /admin/spot_checks/preview', { query: filter }, { gcTime: 0 });
  const size = preview.data?.size ?? 0;
  const plan = size && isValid(promise) ? planSpotCheck(size, promise) : undefined;

  const start = useCommand(
    (body: QualityPromise) => call('POST /admin/spot_checks', { query: filter, body }),
    {
      failure: 'spotChecks.start.failed',
      onDone({ id }) {
        onClose();
        return navigate(spotCheckPath(id));
      },
    },
  );

  return (
    <FormDialog<QualityPromise>
      size="sm"
      title={t('spotChecks.start.title')}
      text={t('spotChecks.start.text')}
      values={defaultPromise}
      command={start}
      submit={{ label: t('spotChecks.start.confirm'), disabled: !plan || plan.sample_size === size }}
      onClose={onClose}
    >
      <Box sx={{ typography: 'body2', mb: 0.5 }}>
        <FilterSummary filter={filter} />
      </Box>
      <PromiseInputs onChange={setPromise} />
      <Report query={preview}>{(lot) => <Saving lot={lot} plan={plan} />}</Report>
    </FormDialog>
  );
}

function PromiseInputs({ onChange }: { onChange: (promise: QualityPromise) => void }) {
  const [max_bad_percent, confidence_percent] = useWatch<QualityPromise, typeof sources>({ name: sources });
  useEffect(
    () => onChange({ max_bad_percent, confidence_percent }),
    [onChange, max_bad_percent, confidence_percent],
  );
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '1fr 1fr' } }}>
      {sources.map((source) => (
        <NumberInput
          key={source}
          source={source}
          label={`spotChecks.start.${source}`}
          helperText={false}
          {...promiseLimits[source]}
        />
      ))}
    </Box>
  );
}

function Saving({ lot: { size, assigned, left_out }, plan }: { lot: SpotCheckPreview; plan?: SamplingPlan }) {
  const t = useT();
  const format = useFormat();
  const notes = Object.entries({ assigned, ...left_out }) as ['assigned' | keyof typeof left_out, number][];
  const { max_bad_percent: bad, confidence_percent: confidence } = promiseLimits;
  const range = {
    minBad: format.percent(bad.min, 2),
    maxBad: format.percent(bad.max),
    minConfidence: format.percent(confidence.min),
    maxConfidence: format.percent(confidence.max, 2),
  };
  const saved = plan ? size - plan.sample_size : 0;
  return (
    <>
      {!size && <Alert severity="warning">{t('spotChecks.start.nothing')}</Alert>}
      {size > 0 && !plan && <Alert severity="warning">{t('spotChecks.start.outOfRange', range)}</Alert>}
      {plan && !saved && (
        <Alert severity="warning">{t('spotChecks.start.tooSmall', format.count(size))}</Alert>
      )}
      {plan && saved > 0 && (
        <Stack role="status" sx={{ p: 2, gap: 1.25, borderRadius: 1.25, bgcolor: 'background.default' }}>
          <Typography sx={{ fontWeight: 600 }}>
            {t('spotChecks.start.hear', {
              sample: format.number(plan.sample_size),
              size: format.number(size),
            })}
          </Typography>
          <ShareBar
            parts={[
              { count: plan.sample_size, color: 'primary.main' },
              { count: saved, color: 'action.disabled' },
            ]}
          />
          <Typography variant="body2" color="textSecondary">
            {t('spotChecks.start.saves', {
              allowed: format.number(plan.accept_up_to),
              saved: format.number(saved),
              percent: format.percent(Math.floor((100 * saved) / size)),
            })}
          </Typography>
        </Stack>
      )}
      {notes.map(
        ([note, count]) =>
          count > 0 && (
            <Alert key={note} severity="info">
              {t(`spotChecks.start.${note}`, format.count(count))}
            </Alert>
          ),
      )}
    </>
  );
}
