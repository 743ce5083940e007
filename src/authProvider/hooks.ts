import { useEffect, useSyncExternalStore } from 'react';
import { useAuthProvider } from 'react-admin';
import { can, type Permission } from '#contract/roles';
import type { ConsoleAuthProvider } from './authProvider.ts';

export const useConsoleAuth = () => useAuthProvider() as ConsoleAuthProvider;

export function useSession() {
  const { session, ready } = useConsoleAuth();
  useEffect(() => void ready(), [ready]);
  return useSyncExternalStore(session.subscribe, session.get);
}

/** For anything inside the shell, which renders only for a signed-in user. */
export function useCurrentUser() {
  const { user } = useSession();
  if (!user) throw new Error('useCurrentUser must be called inside the shell.');
  return user;
}

export const useCan = (permission: Permission) => can(useSession().user?.role ?? '', permission);
