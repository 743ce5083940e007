import { Box } from '@mui/material';
import type { Analysis } from '#contract/api/submissions';
import { useFormat, useT } from '../../i18n/index.ts';

export function Levels({ analysis }: { analysis: Analysis }) {
  const t = useT();
  const format = useFormat();
  const inUnit = (unit: 'kilohertz' | 'dbfs' | 'lufs', value: number | null) =>
    value === null
      ? t('common.notAvailable')
      : t(`submission.levels.${unit}`, { value: format.number(value, 1) });

  const levels = [
    ['duration', format.seconds(analysis.duration_s)],
    ['peak', inUnit('dbfs', analysis.peak_dbfs)],
    ['loudness', inUnit('lufs', analysis.loudness_lufs)],
    ['sampleRate', inUnit('kilohertz', analysis.sample_rate / 1000)],
    ['channels', format.number(analysis.channels)],
  ] as const;

  return (
    <Box
      component="dl"
      sx={{
        pt: 2,
        display: 'grid',
        gap: 1.5,
        gridTemplateColumns: 'repeat(auto-fit, minmax(88px, 1fr))',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {levels.map(([name, value]) => (
        <div key={name}>
          <Box component="dt" sx={{ fontSize: '0.75rem', color: 'text.secondary' }}>
            {t(`submission.levels.${name}`)}
          </Box>
          <Box component="dd" sx={{ m: 0, fontSize: '0.875rem', fontWeight: 580 }}>
            {value}
          </Box>
        </div>
      ))}
    </Box>
  );
}
