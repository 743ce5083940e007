import LogoutIcon from '@mui/icons-material/Logout';
import { Button } from '@mui/material';
import { useLogout } from 'react-admin';
import { toast } from 'react-hot-toast';
import { useT } from '../i18n/index.ts';
import { useOutbox } from '../resources/outbox/index.ts';

/** `onLeaving` tells the shell that the session is about to end on purpose. */
export function LogoutButton({ onLeaving }: { onLeaving: (leaving: boolean) => void }) {
  const t = useT();
  const logout = useLogout();
  const outbox = useOutbox();

  async function leave() {
    onLeaving(true);
    try {
      await logout({}, false);
      toast.success(t('shell.loggedOut'), { id: 'logout', duration: 2000 });
      const count = outbox.getState().unsent.length;
      if (count) toast(t('outbox.keptAtLogout', { count }), { duration: 8000 });
    } catch {
      onLeaving(false);
      toast.error(t('shell.logOutFailed'), { id: 'logout', duration: 3000 });
    }
  }

  return (
    <Button color="inherit" startIcon={<LogoutIcon />} onClick={leave} sx={{ flexShrink: 0 }}>
      {t('shell.logOut')}
    </Button>
  );
}
