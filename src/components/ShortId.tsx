import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';

const sx = { fontFamily: 'ui-monospace, SFMono-Regular, Menlo, Consolas, monospace', fontSize: '0.8125rem' };

/** With `to` it is a link, which is how the keyboard opens a row that the mouse can click anywhere. */
export function ShortId({
  id,
  length = 8,
  to,
  state,
}: {
  id: string;
  length?: 6 | 8;
  to?: string;
  state?: object;
}) {
  const text = String(id).slice(0, length);
  if (!to)
    return (
      <Box component="span" title={id} sx={sx}>
        {text}
      </Box>
    );
  return (
    <Link
      component={RouterLink}
      to={to}
      state={state}
      title={id}
      onClick={(event) => event.stopPropagation()}
      sx={{ ...sx, fontWeight: 600 }}
    >
      {text}
    </Link>
  );
}
