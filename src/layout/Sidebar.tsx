import { Box, Drawer, Stack, type Theme, Typography, useMediaQuery } from '@mui/material';
import { Badge } from '../components/Badge.tsx';
import { Logo } from '../components/Logo.tsx';
import { useBackend } from '../dataProvider/index.ts';
import { useT } from '../i18n/index.ts';
import { MenuLinks } from './MenuLinks.tsx';

const width = 232;

export function Sidebar({ open, onClose }: { open: boolean; onClose: () => void }) {
  const t = useT();
  const backend = useBackend();
  const wide = useMediaQuery((theme: Theme) => theme.breakpoints.up('md'), { noSsr: true });

  return (
    <Drawer
      variant={wide ? 'permanent' : 'temporary'}
      open={open}
      onClose={onClose}
      sx={{ width, flexShrink: 0 }}
      slotProps={{ paper: { sx: { width }, 'aria-label': wide ? undefined : t('shell.menu.label') } }}
    >
      <Box component="nav" aria-label={t('shell.menu.label')}>
        <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center', minHeight: 60, px: 2.5 }}>
          <Logo size={28} />
          <Typography sx={{ fontWeight: 680, letterSpacing: '-0.02em', overflowWrap: 'anywhere' }}>
            {t('shell.brand', { product: backend.productName })}
          </Typography>
          {backend.identity.provider === 'demo' && <Badge tone="info">{t('shell.demo')}</Badge>}
        </Stack>
        <MenuLinks onFollow={onClose} />
      </Box>
    </Drawer>
  );
}
