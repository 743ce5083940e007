import { alpha, Box, Card, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Logo } from './Logo.tsx';
import { usePageTitle } from './usePageTitle.ts';

/** A whole page without the shell. */
export function PublicCard({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children?: ReactNode;
}) {
  usePageTitle(title);
  return (
    <Box
      component="main"
      sx={({ palette }) => ({
        minHeight: '100dvh',
        display: 'grid',
        placeItems: 'center',
        p: 2,
        bgcolor: 'background.default',
        // Rings, like a sound spreading from the card.
        backgroundImage: `repeating-radial-gradient(circle, transparent 0 88px, ${alpha(palette.primary.main, 0.09)} 89px, transparent 90px)`,
      })}
    >
      <Card
        sx={{ width: '100%', maxWidth: 420, p: { xs: 3, sm: 4.5 }, boxShadow: '0 16px 48px rgb(0 0 0 / 8%)' }}
      >
        <Stack spacing={1} sx={{ alignItems: 'center', textAlign: 'center', mb: 3 }}>
          <Logo size={48} />
          <Typography variant="h1" sx={{ pt: 1.5 }}>
            {title}
          </Typography>
          {text && (
            <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
              {text}
            </Typography>
          )}
        </Stack>
        <Stack spacing={2}>{children}</Stack>
      </Card>
    </Box>
  );
}
