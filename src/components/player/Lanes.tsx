import { alpha, styled } from '@mui/material';
import { memo } from 'react';

/** A labelled row under the waveform. Its spans are in seconds, and each has a strength from 0 to 1. */
export interface Lane {
  label: string;
  spans: { start_s: number; end_s: number; score: number }[];
}

/** Room for this many is always kept, so that the controls below stay put from one recording to the next. */
export const USUAL_LANES = 3;

const Rows = styled('div')(({ theme: { palette } }) => ({
  display: 'grid',
  gridTemplateRows: `repeat(${USUAL_LANES}, 18px)`,
  gridAutoRows: 18,
  gap: 2,
  fontSize: 11,
  fontWeight: 560,
  lineHeight: '18px',
  whiteSpace: 'nowrap',
  userSelect: 'none',
  '& div': { position: 'relative', borderRadius: 4, background: palette.action.hover },
  '& i': {
    position: 'absolute',
    insetBlock: 0,
    minWidth: 3,
    borderRadius: 4,
    background: alpha(palette.primary.main, 0.42),
  },
  '& span': { position: 'relative', paddingLeft: 6 },
}));

/** It is hidden from screen readers, because whoever passes the lanes also gives them as text. */
export const Lanes = memo(function Lanes({ lanes, duration }: { lanes: Lane[]; duration: number }) {
  const share = (seconds: number) => `${(100 * seconds) / duration}%`;
  return (
    <Rows aria-hidden>
      {lanes.map(({ label, spans }, row) => (
        <div key={row}>
          {spans.map(({ start_s, end_s, score }, index) => (
            <i
              key={index}
              style={{
                left: share(start_s),
                width: share(Math.min(end_s, duration) - start_s),
                opacity: 0.35 + 0.65 * score,
              }}
            />
          ))}
          <span>{label}</span>
        </div>
      ))}
      {Array.from({ length: USUAL_LANES - lanes.length }, (_, row) => (
        <div key={row} style={{ opacity: 0.5 }} />
      ))}
    </Rows>
  );
});
