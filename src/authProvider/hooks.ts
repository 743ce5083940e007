import { useEffect, useSyncExternalStore } from 'react';
import { useAuthProvider, useCanAccess } from 'react-admin';
import { can, type Permission } from '#contract/roles';
import { wholeConsole } from './access.ts';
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

/** Asks `canAccess` for a permission that is about no one resource. Ask about a resource with `useCanAccess` itself. */
export function useCan(permission: Permission) {
  // react-admin answers one render later. This keeps a screen from first appearing as it would to another role.
  const initialData = can(useSession().user?.role ?? '', permission);
  return !!useCanAccess({ resource: wholeConsole, action: permission, initialData }).canAccess;
}
