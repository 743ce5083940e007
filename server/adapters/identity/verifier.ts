export interface VerifiedIdentity {
  sub: string;
  /** Verified by the provider, in lower case. */
  email: string;
  /** When the person signed in, in seconds since 1970. Refreshing a token does not change it. */
  signedInAt: number;
}

export interface IdentityVerifier {
  /** Refuses a bad token as `unauthenticated`, and one that cannot be checked now as `unavailable`. */
  verify(token: string, now: Date): Promise<VerifiedIdentity>;
}
