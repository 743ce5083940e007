import { styled } from '@mui/material';
import { memo, useEffect, useRef, useState } from 'react';
import { useFormat } from '../../i18n/index.ts';
import { ticksOf } from './ticks.ts';

const Axis = styled('div')(({ theme: { palette } }) => ({
  position: 'relative',
  height: 18,
  borderTop: `1px solid ${palette.divider}`,
  color: palette.text.secondary,
  fontSize: 11,
  fontVariantNumeric: 'tabular-nums',
  userSelect: 'none',
  '& span': {
    position: 'absolute',
    top: 0,
    padding: '2px 0 0 4px',
    lineHeight: '16px',
    whiteSpace: 'nowrap',
  },
  '& span::before': {
    content: '""',
    position: 'absolute',
    left: 0,
    top: 0,
    height: 8,
    borderLeft: '1px solid',
  },
}));

/** It is as wide as the waveform, so zooming brings finer marks. */
export const TimeAxis = memo(function TimeAxis({ duration }: { duration: number }) {
  const format = useFormat();
  const axis = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (axis.current) observer.observe(axis.current);
    return () => observer.disconnect();
  }, []);

  const { times, decimals } = ticksOf(duration, width);
  return (
    <Axis ref={axis} aria-hidden>
      {times.map((time, index) => (
        <span key={index} style={{ left: `${(100 * time) / duration}%` }}>
          {duration < 60 ? format.seconds(time, decimals) : format.clock(time, decimals)}
        </span>
      ))}
    </Axis>
  );
});
