import DarkIcon from '@mui/icons-material/DarkModeOutlined';
import LightIcon from '@mui/icons-material/LightModeOutlined';
import MenuIcon from '@mui/icons-material/Menu';
import { Box, IconButton, Typography } from '@mui/material';
import { useTheme } from 'react-admin';
import { useCurrentUser } from '../authProvider/index.ts';
import { useBackend } from '../dataProvider/index.ts';
import { useT } from '../i18n/index.ts';
import { OutboxStatus } from '../resources/outbox/index.ts';
import { LogoutButton } from './LogoutButton.tsx';
import { SearchBox } from './SearchBox.tsx';

export function TopBar({
  onOpenMenu,
  onLeaving,
}: {
  onOpenMenu: () => void;
  onLeaving: (leaving: boolean) => void;
}) {
  const t = useT();
  const { email } = useCurrentUser();
  const [theme, setTheme] = useTheme();
  const searchable = useBackend().has('back_office');
  const dark = theme === 'dark';
  const themeLabel = t(dark ? 'shell.lightTheme' : 'shell.darkTheme');

  return (
    <Box
      component="header"
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: { xs: 0.25, sm: 1 },
        height: 60,
        px: { xs: 1, md: 4 },
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <IconButton aria-label={t('shell.openMenu')} onClick={onOpenMenu} sx={{ display: { md: 'none' } }}>
        <MenuIcon />
      </IconButton>
      <Box
        sx={{
          flex: 1,
          minWidth: 0,
          display: { sm: 'flex' },
          alignItems: 'center',
          justifyContent: 'space-between',
          gap: 2,
        }}
      >
        <Typography noWrap sx={{ fontWeight: 600, flexShrink: 0 }}>
          {t('shell.title')}
        </Typography>
        {/* Placed here, it shifts nothing when it appears. On a phone there is room only under the bar. */}
        <Box
          sx={{
            ml: 'auto',
            position: { xs: 'absolute', sm: 'static' },
            top: 'calc(100% + 8px)',
            right: 8,
            flexShrink: 0,
            borderRadius: 1,
            bgcolor: 'background.paper',
          }}
        >
          <OutboxStatus />
        </Box>
        <Typography noWrap variant="body2" color="textSecondary">
          {email}
        </Typography>
      </Box>
      {searchable && <SearchBox />}
      <IconButton
        aria-label={themeLabel}
        title={themeLabel}
        onClick={() => setTheme(dark ? 'light' : 'dark')}
      >
        {dark ? <LightIcon fontSize="small" /> : <DarkIcon fontSize="small" />}
      </IconButton>
      <LogoutButton onLeaving={onLeaving} />
    </Box>
  );
}
