import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { usePageTitle } from './usePageTitle.ts';

interface Props {
  title: string;
  subtitle?: ReactNode;
  /** A BackButton, above the title. */
  back?: ReactNode;
  /** Actions, beside the title. */
  children?: ReactNode;
}

export function PageHeader({ title, subtitle, back, children }: Props) {
  usePageTitle(title);
  return (
    <Box sx={{ mb: 3 }}>
      {back}
      <Stack
        direction="row"
        sx={{ gap: 2, flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' }}
      >
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="h1">{title}</Typography>
          {subtitle && (
            <Typography component="div" color="textSecondary" sx={{ mt: 0.5 }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {children && (
          <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
            {children}
          </Stack>
        )}
      </Stack>
    </Box>
  );
}
