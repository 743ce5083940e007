import { Box, type SxProps, type Theme } from '@mui/material';
import type { ReactNode } from 'react';
import { BulkActionsToolbar } from 'react-admin';
import { PruneSelection } from './selection.tsx';

/** react-admin's toolbar of bulk actions. It is styled to stay open, because some actions work with nothing ticked. */
export const BulkActions = ({ children }: { children: ReactNode }) => (
  <Box sx={styles}>
    <PruneSelection />
    <BulkActionsToolbar label="lists.selected" selectAllButton={false}>
      {children}
    </BulkActionsToolbar>
  </Box>
);

const styles: SxProps<Theme> = {
  '&& .RaBulkActionsToolbar-toolbar': {
    position: 'static',
    transform: 'none',
    height: 'auto',
    minHeight: 0,
    px: 2,
    py: 1.5,
    gap: 1,
    flexWrap: 'wrap',
    justifyContent: { xs: 'flex-start', sm: 'flex-end' },
    borderTop: 1,
    borderColor: 'divider',
    borderRadius: 0,
    color: 'text.primary',
    bgcolor: 'background.default',
  },
  '&& .RaBulkActionsToolbar-title': {
    mr: 'auto',
    gap: 0.5,
    minHeight: 30,
    width: { xs: '100%', sm: 'auto' },
    '& p': { typography: 'body2', fontWeight: 560, color: 'primary.main' },
  },
  '&& .RaBulkActionsToolbar-collapsed': {
    '& .RaBulkActionsToolbar-icon': { display: 'none' },
    '& .RaBulkActionsToolbar-title p': { color: 'text.secondary' },
  },
  // The buttons wrap along with the count, whatever holds them.
  '&& .RaBulkActionsToolbar-topToolbar, && form': { display: 'contents' },
};
