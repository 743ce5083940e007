import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useListContext } from 'react-admin';
import { useFormat, useT } from '../i18n/index.ts';

/** A list's bulk actions. Unlike react-admin's toolbar it stays on show, since some work with nothing ticked. */
export function ActionBar({ children }: { children: ReactNode }) {
  const t = useT();
  const format = useFormat();
  const { selectedIds } = useListContext();
  return (
    <Stack
      direction="row"
      sx={{
        px: 2,
        py: 1.5,
        gap: 1,
        flexWrap: 'wrap',
        alignItems: 'center',
        borderTop: 1,
        borderColor: 'divider',
        bgcolor: 'background.default',
      }}
    >
      <Typography
        role="status"
        variant="body2"
        color={selectedIds.length ? 'primary' : 'textSecondary'}
        sx={{ mr: 'auto', fontWeight: 560, width: { xs: '100%', sm: 'auto' } }}
      >
        {t('common.selected', { count: format.number(selectedIds.length) })}
      </Typography>
      {children}
    </Stack>
  );
}
