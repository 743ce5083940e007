import { Alert } from '@mui/material';
import type { Requirements } from '#contract/api/categories';
import type { Analysis } from '#contract/api/submissions';
import { useFormat, useT } from '../../i18n/index.ts';
import { useCategories } from '../categories/index.ts';

/** Says which of its category's requirements a flagged recording misses. */
export function MissedRequirements({ categoryId, analysis }: { categoryId: string; analysis: Analysis }) {
  const t = useT();
  const format = useFormat();
  const requirements = useCategories().data?.find(({ id }) => id === categoryId)?.requirements;
  const seconds = (value: number) => format.seconds(value, Number.isInteger(10 * value) ? 1 : 2);
  const kilohertz = (value: number) =>
    t('submission.levels.kilohertz', { value: format.number(value / 1000, 1) });
  const lufs = (value: number) => t('submission.levels.lufs', { value: format.number(value, 1) });
  const loudness = analysis.loudness_lufs ?? -Infinity;

  const checks: [keyof Requirements, number, (bound: number) => string][] = [
    ['min_duration', analysis.duration_s, seconds],
    ['max_duration', analysis.duration_s, seconds],
    ['min_sample_rate', analysis.sample_rate, kilohertz],
    ['min_loudness', loudness, lufs],
    ['max_loudness', loudness, lufs],
  ];
  const missed = checks.flatMap(([name, measured, show]) => {
    const bound = requirements?.[name] ?? measured;
    const isMissed = name.startsWith('min') ? measured < bound : measured > bound;
    return isMissed ? t(`predictions.missed.${name}`, { value: show(bound) }) : [];
  });
  if (!missed.length) return null;
  return (
    <Alert severity="warning" role="note">
      {t('predictions.missed.title')} {missed.join('; ')}.
    </Alert>
  );
}
