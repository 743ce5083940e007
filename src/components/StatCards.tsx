import { Box, Card, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';

interface Stat {
  label: string;
  text: string;
  note?: string;
  to?: string | false;
}

/** A digit is about 0.6 em wide. */
const fitting = (stats: Stat[], size: string) =>
  `min(${size}, 100cqi / ${0.6 * Math.max(...stats.map(({ text }) => text.length))})`;

export const StatCards = ({ stats }: { stats: Stat[] }) => (
  <Box
    component="dl"
    sx={{
      m: 0,
      display: 'grid',
      gap: { xs: 1.5, sm: 2.5 },
      gridTemplateColumns: {
        xs: '1fr 1fr',
        md: `repeat(${stats.length > 4 ? 3 : 4}, 1fr)`,
        lg: `repeat(${stats.length}, 1fr)`,
      },
    }}
  >
    {stats.map(({ label, text, note, to }) => (
      <Card
        key={label}
        sx={{
          containerType: 'inline-size',
          position: 'relative',
          display: 'grid',
          alignContent: stats.some((stat) => stat.note) ? 'start' : 'space-between',
          p: { xs: 2, sm: 2.5 },
          '&:has(a:hover)': { borderColor: 'primary.main' },
        }}
      >
        <Box component="dt" sx={{ color: 'text.secondary', fontSize: '0.875rem' }}>
          {label}
        </Box>
        <Box
          component="dd"
          sx={{
            m: 0,
            // A figure stays on one line. Where the longest would not fit its card, they all get smaller.
            fontSize: {
              xs: fitting(stats, '1.5rem'),
              sm: fitting(stats, stats.length > 4 ? '1.5rem' : '2rem'),
            },
            whiteSpace: 'nowrap',
            fontWeight: 650,
            letterSpacing: '-0.03em',
          }}
        >
          {to ? (
            <Link
              component={RouterLink}
              to={to}
              color="inherit"
              underline="none"
              aria-label={`${label}: ${text}`}
              sx={{ '&::after': { content: '""', position: 'absolute', inset: 0 } }}
            >
              {text}
            </Link>
          ) : (
            text
          )}
        </Box>
        {stats.some((stat) => stat.note) && (
          <Box
            component="dd"
            sx={{ m: 0, minHeight: '1.5em', color: 'text.secondary', fontSize: '0.8125rem' }}
          >
            {note}
          </Box>
        )}
      </Card>
    ))}
  </Box>
);
