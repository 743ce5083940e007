import type { Logger } from 'pino';
import type { TokenScope } from '#contract/roles';
import type { IdentityVerifier } from './adapters/identity/verifier.ts';
import type { PaymentProvider } from './adapters/payments/provider.ts';
import type { Storage } from './adapters/storage/storage.ts';
import type { AudioPool } from './audio/index.ts';
import type { Config } from './config.ts';
import type { Database, Db } from './db/index.ts';
import type { UserRow } from './db/schema/index.ts';

export type Job = 'payouts' | 'queue' | 'discards' | 'model' | 'releases' | 'deliveries';

/** The connections to the outside. They can be opened before the database has any tables. */
export interface Adapters {
  config: Config;
  db: Db;
  snapshot: Database['snapshot'];
  storage: Storage;
  audio: AudioPool;
  /** Null unless staff sign in through Firebase. */
  identity: IdentityVerifier | null;
  /** Null unless PayPal is set up. */
  payments: PaymentProvider | null;
  /** The folder for this process's temporary files, on the same disk as the data. */
  tempRoot: string;
  log: Logger;
  now(): Date;
}

/** Everything that a service depends on. It is passed as `ctx`. */
export interface Context extends Adapters {
  /** The key that signs links. It is stored in the database, so that all servers share it. */
  secret: string;
  /** Runs a background job now, without waiting for the next minute. */
  wake(job: Job): void;
}

/** The user who is acting. The command line and background jobs act as `null`. */
export interface Actor {
  id: string;
  role: string;
}

/** What a valid token proves. The account is read afresh for every request, so a change to it applies at once. */
export interface Principal {
  email: string;
  user: UserRow | undefined;
  scope: TokenScope;
  credentialId?: string;
  /** Firebase's id for the account. */
  sub?: string;
}

/** Long work reports its progress through this, and stops when the signal aborts. */
export interface Progress {
  report(done: number, total: number): void;
  signal: AbortSignal;
}
