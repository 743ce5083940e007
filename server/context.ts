import type { IdentityVerifier } from './adapters/identity/verifier.ts';
import type { PaymentProvider } from './adapters/payments/provider.ts';
import type { Storage } from './adapters/storage/storage.ts';
import type { AudioPool } from './audio/index.ts';
import type { Config } from './config.ts';
import type { Database, Db } from './db/db.ts';

export interface Log {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export type Job = 'payouts' | 'queue' | 'discards';

/** Everything a service may reach for. */
export interface Context {
  config: Config;
  db: Db;
  snapshot: Database['snapshot'];
  storage: Storage;
  audio: AudioPool;
  /** Present under Firebase. */
  identity: IdentityVerifier | null;
  /** Present with PayPal's settings. */
  payments: PaymentProvider | null;
  /** Signs media URLs. It lives in the database, so that all servers share it. */
  secret: string;
  /** A folder for files in passing, on the same disk as the data. */
  tempRoot: string;
  log: Log;
  now(): Date;
  /** Asks for background work now, rather than at the next minute. */
  wake(job: Job): void;
}

/** Who is acting. The command line and background work act as `null`. */
export interface Actor {
  id: string;
  role: string;
}

/** How long work stays in touch with whoever asked for it. */
export interface Progress {
  report(done: number, total: number): void;
  signal: AbortSignal;
}
