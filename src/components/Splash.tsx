import { Box } from '@mui/material';
import { Logo } from './Logo.tsx';
import { useT } from '../i18n/index.ts';

export function Splash() {
  const t = useT();
  return (
    <Box
      role="status"
      aria-label={t('common.loading')}
      sx={{
        position: 'fixed',
        inset: 0,
        display: 'grid',
        placeItems: 'center',
        bgcolor: 'background.default',
      }}
    >
      <Logo size={56} />
    </Box>
  );
}
