import { Box, Stack } from '@mui/material';
import { Link } from 'react-router-dom';

/** A bar from 0 to 100 for a number that is also written beside it. */
export const Meter = ({
  percent,
  color = 'primary',
}: {
  percent: number;
  color?: 'primary' | 'success' | 'error';
}) => (
  <Box sx={{ height: 8, borderRadius: 1, bgcolor: 'divider', overflow: 'hidden' }}>
    <Box
      data-meter
      sx={{ height: '100%', borderRadius: 1, bgcolor: `${color}.main` }}
      style={{ width: `${Math.min(percent, 100)}%` }}
    />
  </Box>
);

interface Props {
  bars: { label: string; text: string; percent: number; to?: string }[];
  color?: 'error';
}

export const BarList = ({ bars, color }: Props) => (
  <Box
    component="ul"
    tabIndex={bars.length > 8 ? 0 : undefined}
    sx={{ my: 0, mx: -1, p: 0.5, listStyle: 'none', maxHeight: 440, overflowY: 'auto' }}
  >
    {bars.map(({ label, text, percent, to }, index) => (
      <li key={index}>
        <Box
          {...(to && percent > 0 && { component: Link, to })}
          sx={{
            display: 'block',
            px: 0.5,
            py: 1,
            borderRadius: 1,
            color: 'inherit',
            textDecoration: 'none',
            '&[href]:hover': { bgcolor: 'action.hover' },
          }}
        >
          <Stack
            direction="row"
            sx={{ mb: 0.75, gap: 2, justifyContent: 'space-between', fontSize: '0.875rem' }}
          >
            <Box sx={{ overflowWrap: 'anywhere' }}>{label}</Box>{' '}
            <Box sx={{ fontWeight: 600, whiteSpace: 'nowrap' }}>{text}</Box>
          </Stack>
          <Meter percent={percent} color={color} />
        </Box>
      </li>
    ))}
  </Box>
);
