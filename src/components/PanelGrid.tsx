import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** Panels side by side on a wide screen, in the proportions of `shares`, and stacked on a narrow one. */
export const PanelGrid = ({ shares = [1, 1], children }: { shares?: number[]; children: ReactNode }) => (
  <Box
    sx={{
      display: 'grid',
      gap: 2.5,
      gridTemplateColumns: {
        xs: 'minmax(0, 1fr)',
        lg: shares.map((share) => `minmax(0, ${share}fr)`).join(' '),
      },
    }}
  >
    {children}
  </Box>
);
