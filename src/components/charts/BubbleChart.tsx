import { Box, Tooltip } from '@mui/material';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { bubbleRules, packBubbles } from './packBubbles.ts';

export interface BubbleItem {
  label: string;
  count: number;
  /** The count in words. */
  text: string;
  to?: string;
  draw: (diameter: number) => ReactNode;
}

/** The bubbles are marked up as a list, so that a screen reader can read them. */
export function BubbleChart({ items }: { items: BubbleItem[] }) {
  const frame = useRef<HTMLUListElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { bubbles, height } = useMemo(
    () =>
      packBubbles(
        items.map(({ count }) => count),
        width,
      ),
    [items, width],
  );

  return (
    <Box
      component="ul"
      ref={frame}
      sx={{ position: 'relative', m: 0, p: 0, listStyle: 'none' }}
      style={{ height: width ? height : 320 }}
    >
      {width > 0 &&
        items.map(({ label, text, to, draw }, index) => {
          const { x = 0, y = 0, radius = 0 } = bubbles[index] ?? {};
          const { width: room } = bubbleRules.label;
          return (
            <li
              key={index}
              style={{ position: 'absolute', left: x - room / 2, top: y - radius, width: room }}
            >
              <Tooltip title={`${label}: ${text}`} describeChild disableInteractive placement="top">
                <Box {...(to && { component: Link, to })} sx={bubble}>
                  {draw(2 * radius)}
                  <strong>{label}</strong> <span>{text}</span>
                </Box>
              </Tooltip>
            </li>
          );
        })}
    </Box>
  );
}

const bubble = {
  display: 'grid',
  justifyItems: 'center',
  color: 'text.secondary',
  fontSize: '0.6875rem',
  lineHeight: '16px',
  textDecoration: 'none',
  '&& svg': { borderRadius: '50%', mb: '4px' },
  '& strong, & span': {
    maxWidth: '100%',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
  },
  '& strong': { color: 'text.primary', fontWeight: 560 },
  '&[href]:hover strong': { textDecoration: 'underline' },
};
