import { Box, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import type { Series } from './series.ts';

export const Legend = ({
  series,
  column,
}: {
  series: (Series & { value?: ReactNode })[];
  column?: boolean;
}) => (
  <Stack
    component="ul"
    direction={column ? 'column' : 'row'}
    sx={{ m: 0, p: 0, gap: '4px 20px', flexWrap: 'wrap', justifyContent: 'center', fontSize: '0.8125rem' }}
  >
    {series.map(({ name, color, value }) => (
      <Stack component="li" key={name} direction="row" sx={{ gap: 1, alignItems: 'center' }}>
        <Box sx={{ width: 10, height: 10, borderRadius: '3px', bgcolor: `${color}.main` }} />
        <Box sx={{ color: 'text.secondary', mr: 'auto' }}>{name}</Box> {value !== undefined && <b>{value}</b>}
      </Stack>
    ))}
  </Stack>
);
