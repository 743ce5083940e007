import { Button, Switch, Typography } from '@mui/material';
import { useState } from 'react';
import { useCurrentUser } from '../../authProvider/index.ts';
import { useT } from '../../i18n/index.ts';
import { useSaveProfile } from './useSaveProfile.ts';

/** The choice is stored with the account, but each browser gives its own permission. */
export function NotificationSwitch() {
  const t = useT();
  const { notifications: on } = useCurrentUser();
  const { mutate, isPending } = useSaveProfile();
  const [permission, setPermission] = useState(() =>
    'Notification' in window ? Notification.permission : 'denied',
  );
  const ask = () => permission === 'default' && void Notification.requestPermission().then(setPermission);

  return (
    <>
      <Switch
        size="small"
        checked={on}
        onChange={(_, notifications) => {
          if (isPending) return;
          if (notifications) ask();
          mutate({ notifications });
        }}
        slotProps={{ input: { role: 'switch', 'aria-label': t('settings.notifications.label') } }}
        sx={{ ml: -0.5 }}
      />
      <Typography variant="body2" color="textSecondary">
        {t('settings.notifications.hint')}
      </Typography>
      {on && permission !== 'granted' && (
        <Typography role="status" variant="body2" color="warning" sx={{ mt: 1 }}>
          {t(permission === 'denied' ? 'settings.notifications.blocked' : 'settings.notifications.notAsked')}
          {permission === 'default' && (
            <Button size="small" onClick={ask}>
              {t('settings.notifications.allow')}
            </Button>
          )}
        </Typography>
      )}
    </>
  );
}
