import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

/** A link that may stand in a row which is itself clickable. */
export const TextLink = ({ to, children }: { to: string; children: ReactNode }) => (
  <Link
    component={RouterLink}
    to={to}
    onClick={(event) => event.stopPropagation()}
    sx={{ fontWeight: 540, overflowWrap: 'anywhere' }}
  >
    {children}
  </Link>
);
