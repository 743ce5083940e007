import { Stack } from '@mui/material';
import type { ReactNode } from 'react';

/** The buttons at the end of a row. A click among them does not open the row. */
export const RowActions = ({ children }: { children: ReactNode }) => (
  <Stack
    direction="row"
    onClick={(event) => event.stopPropagation()}
    sx={{
      gap: 0.5,
      alignItems: 'center',
      justifyContent: 'flex-end',
      flexWrap: { xs: 'wrap', sm: 'nowrap' },
    }}
  >
    {children}
  </Stack>
);
