import { Box } from '@mui/material';
import { Fragment } from 'react';
import type { ReleaseSummary } from '#contract/api/releases';
import { sides } from '#contract/releases';
import { Panel } from '../../components/Panel.tsx';
import { Hint } from '../../components/Report.tsx';
import { ShareBar } from '../../components/ShareBar.tsx';
import { useFormat, useT } from '../../i18n/index.ts';

const colors = { train: 'primary.main', validation: 'secondary.main', test: 'warning.main' };

/** Sets each side's share of the recordings against the share that was asked for. */
export function SidesPanel({ summary, split }: { summary: ReleaseSummary; split: number[] }) {
  const t = useT();
  const format = useFormat();
  return (
    <Panel title={t('releases.shares.title')}>
      <Hint>{t('releases.shares.hint')}</Hint>
      <ShareBar parts={sides.map((side) => ({ count: summary.sides[side], color: colors[side] }))} />
      <Box
        component="dl"
        sx={{
          m: 0,
          mt: 2,
          display: 'grid',
          gridTemplateColumns: '1fr auto auto',
          gap: '10px 16px',
          typography: 'body2',
        }}
      >
        {sides.map((side, index) => (
          <Fragment key={side}>
            <Box component="dt" sx={{ whiteSpace: 'nowrap' }}>
              <Box
                component="span"
                sx={{
                  display: 'inline-block',
                  width: 9,
                  height: 9,
                  mr: 1,
                  borderRadius: '50%',
                  bgcolor: colors[side],
                }}
              />
              {t(`releases.sides.${side}`)}
            </Box>
            <Box component="dd" sx={{ m: 0, textAlign: 'right', fontWeight: 600 }}>
              {format.number(summary.sides[side])}
            </Box>
            <Box component="dd" sx={{ m: 0, textAlign: 'right', color: 'text.secondary' }}>
              {t('releases.shares.asked', {
                share: format.percent((100 * summary.sides[side]) / (summary.recordings || 1), 1),
                asked: format.percent(split[index]),
              })}
            </Box>
          </Fragment>
        ))}
      </Box>
    </Panel>
  );
}
