import LogoutIcon from '@mui/icons-material/Logout';
import { Button } from '@mui/material';
import { useLogout, useNotify } from 'react-admin';
import { useT } from '../i18n/index.ts';
import { useOutbox } from '../resources/outbox/index.ts';

/** `onLeaving` tells the shell that the session is about to end on purpose. */
export function LogoutButton({ onLeaving }: { onLeaving: (leaving: boolean) => void }) {
  const t = useT();
  const logout = useLogout();
  const notify = useNotify();
  const outbox = useOutbox();

  async function leave() {
    onLeaving(true);
    try {
      await logout({}, false);
      notify('shell.loggedOut', { type: 'success', id: 'logout', autoHideDuration: 2000 });
      const count = outbox.getState().unsent.length;
      if (count) notify(t('outbox.keptAtLogout', { count }), { autoHideDuration: 8000 });
    } catch {
      onLeaving(false);
      notify('shell.logOutFailed', { type: 'error', id: 'logout', autoHideDuration: 3000 });
    }
  }

  return (
    <Button color="inherit" startIcon={<LogoutIcon />} onClick={leave} sx={{ flexShrink: 0 }}>
      {t('shell.logOut')}
    </Button>
  );
}
