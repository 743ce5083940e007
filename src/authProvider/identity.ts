export type Credentials =
  | { method: 'popup' }
  | { method: 'link'; secret: string }
  | { method: 'password'; email: string; password: string };

interface Account {
  email: string | null;
  /** A password account whose email address nobody has proved to be theirs. */
  unverified?: boolean;
}

/** An identity provider says who someone is. The backend decides whether they may work here. */
export interface Identity {
  /** Null when the person closed the popup. Opens it before any await, or the browser would block it. */
  signIn(credentials: Credentials): Promise<Account | null>;
  signOut(): Promise<void>;
  /** Drops the credentials in this browser without telling anyone, and so cannot fail. */
  forget(): Promise<void>;
  getToken(refresh?: boolean): Promise<string | null>;
  /** Calls back when the account changes, in another tab too. */
  watch(onChange: () => void): void;
  resetPassword?(email: string): Promise<void>;
}
