import { Box, Card, Stack, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  icon?: ReactNode;
  action?: ReactNode;
  /** Removes the padding, so that a table can reach the panel's edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, icon, action, flush, children }: Props) {
  const id = useId();
  return (
    <Card component="section" aria-labelledby={id} sx={{ minWidth: 0 }}>
      <Stack
        direction="row"
        sx={{
          px: { xs: 2, sm: 2.5 },
          pt: 2,
          pb: 1.5,
          gap: 1,
          flexWrap: 'wrap',
          alignItems: 'center',
          justifyContent: 'space-between',
        }}
      >
        <Typography
          id={id}
          variant="h2"
          sx={{ display: 'flex', alignItems: 'center', gap: 1.25, overflowWrap: 'anywhere' }}
        >
          {icon}
          {title}
        </Typography>
        {action}
      </Stack>
      <Box sx={flush ? undefined : { px: { xs: 2, sm: 2.5 }, pb: 2.5 }}>{children}</Box>
    </Card>
  );
}
