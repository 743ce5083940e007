import type { User } from '#contract/api/users';

export type Session =
  | { status: 'loading'; user?: never }
  | { status: 'signed_in'; user: User }
  /** `cause` is set when the person did not ask for it. */
  | { status: 'signed_out'; user?: never; cause?: unknown }
  /** The server could not be reached. The credentials are kept, so that an outage signs nobody out. */
  | { status: 'unknown'; user?: never; cause: unknown };

export function createSessionStore(onUserChange: () => void) {
  let session: Session = { status: 'loading' };
  const listeners = new Set<() => void>();
  return {
    get: () => session,
    set(next: Session) {
      const changed = session.user?.id !== next.user?.id || session.user?.role !== next.user?.role;
      if (session.status !== 'loading' && changed) onUserChange();
      session = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
