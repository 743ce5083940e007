import { Box } from '@mui/material';
import { Fragment, type ReactNode } from 'react';

export type DescriptionItem = [label: string, value: ReactNode];

/** Shows labels with their values. An item without a value is left out. */
export const DescriptionList = ({ items }: { items: DescriptionItem[] }) => (
  <Box
    component="dl"
    sx={{
      m: 0,
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr)',
      gap: '10px 16px',
      alignItems: 'baseline',
      fontSize: '0.875rem',
      overflowWrap: 'anywhere',
      '@media (min-width: 600px)': { gridTemplateColumns: '128px minmax(0, 1fr)' },
    }}
  >
    {items.map(
      ([label, value], index) =>
        value != null &&
        value !== '' && (
          <Fragment key={index}>
            <Box component="dt" sx={{ color: 'text.secondary' }}>
              {label}
            </Box>
            <Box component="dd" sx={{ m: 0, whiteSpace: 'pre-wrap' }}>
              {value}
            </Box>
          </Fragment>
        ),
    )}
  </Box>
);
