import { alpha, Box } from '@mui/material';
import type { ReactNode } from 'react';

export type Tone = 'success' | 'warning' | 'error' | 'info' | 'neutral';

export const Badge = ({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) => (
  <Box
    component="span"
    data-tone={tone}
    sx={({ palette }) => {
      const color = tone === 'neutral' ? palette.text.secondary : palette[tone].main;
      return {
        display: 'inline-block',
        px: 1,
        borderRadius: 3,
        color,
        bgcolor: alpha(color, 0.11),
        fontSize: '0.75rem',
        fontWeight: 600,
        lineHeight: '22px',
        whiteSpace: 'nowrap',
      };
    }}
  >
    {children}
  </Box>
);
