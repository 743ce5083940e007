import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface Props {
  media: ReactNode;
  decision: ReactNode;
  /** Under the media. */
  details: ReactNode;
  /** Under the decision. */
  aside: ReactNode;
}

const column = { display: { xs: 'contents', lg: 'grid' }, gap: 2.5, gridTemplateColumns: 'minmax(0, 1fr)' };

/** Two columns on a wide screen. In one column, the decision comes straight after the media. */
export const SubmissionLayout = ({ media, decision, details, aside }: Props) => (
  <Box
    sx={{
      display: 'grid',
      gap: 2.5,
      alignItems: 'start',
      gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 380px' },
    }}
  >
    <Box sx={column}>
      {media}
      <Box sx={{ order: 1 }}>{details}</Box>
    </Box>
    <Box sx={column}>
      {decision}
      <Box sx={{ order: 2, display: 'grid', gap: 2.5 }}>{aside}</Box>
    </Box>
  </Box>
);
