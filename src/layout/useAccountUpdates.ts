import { useEffect, useRef } from 'react';
import { useNotify } from 'react-admin';
import { useConsoleAuth, useSession } from '../authProvider/index.ts';
import { useBackend } from '../dataProvider/index.ts';
import { useT } from '../i18n/index.ts';

const pollMs = 15_000;

/** Keeps an open tab in step with what an admin does to its account, and announces a new role. */
export function useAccountUpdates() {
  const t = useT();
  const notify = useNotify();
  const { refreshAccount } = useConsoleAuth();
  const { user } = useSession();
  const polls = useBackend().has('earshot');

  useEffect(() => {
    if (!polls) return;
    const listening = new AbortController();
    const refresh = () => void (document.hidden || refreshAccount());
    const timer = setInterval(refresh, pollMs);
    for (const event of ['focus', 'visibilitychange', 'online'])
      window.addEventListener(event, refresh, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [polls, refreshAccount]);

  const known = useRef(user);
  useEffect(() => {
    const before = known.current;
    known.current = user;
    if (user && user.id === before?.id && user.role !== before.role)
      notify('shell.roleChanged', { type: 'info', messageArgs: { role: t(`users.roles.${user.role}`) } });
  }, [user, notify, t]);
}
