import type { AuthProvider } from 'react-admin';
import type { User } from '#contract/api/users';
import { type Api, statusOf } from '../dataProvider/index.ts';
import { MessageError } from '../i18n/index.ts';
import type { ResourceDeclaration } from '../resources/declaration.ts';
import { mayAccess } from './access.ts';
import type { Credentials, Identity } from './identity.ts';
import { createSessionStore } from './session.ts';

interface Dependencies {
  api: Api;
  identity: Identity;
  resources: readonly ResourceDeclaration[];
  staffRoles: readonly string[];
  /** Drops whatever was loaded for the previous user or role, or for nobody. */
  onUserChange: () => void;
}

export type LoginParams = Credentials & { onVerifying?: () => void };
export type ConsoleAuthProvider = ReturnType<typeof createAuthProvider>;

export function createAuthProvider({ api, identity, resources, staffRoles, onUserChange }: Dependencies) {
  const session = createSessionStore(onUserChange);
  let owner: { token: string; id: string } | undefined;
  let signingIn = 0;
  let restored: Promise<void> | undefined;
  let refreshing: Promise<void> | undefined;

  async function checkEligibility(email: string | null) {
    if (!email) throw new MessageError('auth.errors.noEmail');
    const { allowed, reason } = await api('POST /auth/check-eligibility', { body: { email } }).catch(
      (error: Error) => {
        throw error.message ? error : new MessageError('auth.errors.eligibility');
      },
    );
    if (allowed !== true) throw reason ? new Error(reason) : new MessageError('auth.errors.notAuthorized');
  }

  async function fetchUser() {
    const user = await api('POST /auth/sync');
    if (!staffRoles.includes(user.role)) throw new MessageError('auth.errors.notStaff');
    return user;
  }

  const sync = async () => session.set({ status: 'signed_in', user: await fetchUser() });

  async function drop(cause: unknown) {
    await identity.forget();
    session.set({ status: 'signed_out', cause });
  }

  async function restore() {
    try {
      if (await identity.getToken()) await sync();
      else if (session.get().status !== 'signed_out') session.set({ status: 'signed_out' });
    } catch (cause) {
      const status = statusOf(cause);
      if (status === 0 || status === 429 || (status ?? 0) >= 500) session.set({ status: 'unknown', cause });
      else await drop(status === 401 ? new MessageError('auth.errors.expired') : cause);
    }
  }

  /** Takes in a change to the account, such as its role. Only a clear refusal signs the user out. */
  async function readAccountAgain() {
    const before = session.get();
    if (!before.user) return;
    try {
      const user = await fetchUser();
      // An answer that was overtaken by a logout or a saved profile is out of date.
      if (session.get() === before && JSON.stringify(user) !== JSON.stringify(before.user))
        session.set({ status: 'signed_in', user });
    } catch (cause) {
      if (session.get() !== before) return;
      if (statusOf(cause) === 401) await drop(new MessageError('auth.errors.expired'));
      else if (statusOf(cause) === 403 || cause instanceof MessageError) await drop(cause);
    }
  }

  const refreshAccount = () => (refreshing ??= readAccountAgain().finally(() => (refreshing = undefined)));

  /** Reads the stored credentials the first time it is called. */
  function ready() {
    if (!restored) identity.watch(() => signingIn === 0 && void restore());
    return (restored ??= restore());
  }

  async function currentUser() {
    await ready();
    const { user } = session.get();
    // react-admin shows the message of a rejection unless it is false.
    return user ?? Promise.reject({ message: false });
  }

  /** The stored token, once the server has said that it is this user's: another tab may have replaced it. */
  async function tokenOf(userId: string) {
    const token = await identity.getToken();
    if (token && token !== owner?.token) {
      const request = { token, signal: AbortSignal.timeout(20_000) };
      const user = await api('POST /auth/sync', request).catch(async (error: unknown) => {
        await provider.checkError(error);
        return undefined;
      });
      owner = user && { token, id: user.id };
    }
    if (owner?.token !== token || owner.id !== userId) throw new MessageError('auth.errors.expired');
    return owner.token;
  }

  const provider = {
    /** Signs in, checks eligibility and syncs the account. Resolves to false if the popup was closed. */
    async login({ onVerifying, ...credentials }: LoginParams) {
      signingIn++;
      try {
        const account = await identity.signIn(credentials);
        if (!account) return false;
        onVerifying?.();
        try {
          await checkEligibility(account.email);
          await sync();
        } catch (error) {
          await drop(undefined);
          // Another backend may admit an unverified account, so this is said only once it has been refused.
          throw account.unverified && statusOf(error) === 401
            ? new MessageError('auth.errors.unverified')
            : error;
        }
        return true;
      } finally {
        signingIn--;
      }
    },
    async logout() {
      await identity.signOut();
      session.set({ status: 'signed_out' });
    },
    checkAuth: async () => void (await currentUser()),
    /**
     * Never rejects: react-admin would then resolve the failed call, and a refused write would show as saved.
     * The shell follows the session and leaves for the login page.
     */
    async checkError(error: unknown) {
      if (statusOf(error) === 401 && session.get().user) await drop(new MessageError('auth.errors.expired'));
      // The role may have changed since the page was opened.
      if (statusOf(error) === 403) void refreshAccount();
    },
    async getIdentity() {
      const user = await currentUser();
      return { ...user, fullName: user.name ?? user.email ?? undefined };
    },
    async getPermissions() {
      await ready();
      return session.get().user?.role ?? null;
    },
    async canAccess(question) {
      await ready();
      return mayAccess(resources, session.get().user?.role ?? '', question);
    },
  } satisfies AuthProvider;

  return {
    ...provider,
    session,
    ready,
    tokenOf,
    /** Reads the account again. */
    restore,
    refreshAccount,
    /** Shows a change to one's own account that the server has accepted. */
    setUser: (user: User) => session.set({ status: 'signed_in', user }),
    resetPassword: async (email: string) => identity.resetPassword?.(email),
  };
}
