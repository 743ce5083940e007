import { sql } from 'drizzle-orm';
import type { Db } from './db.ts';

// Advisory locks make transactions of one kind run one at a time, across all servers. To avoid deadlocks, take
// `assignment` before `uploads` before `payouts` or `categories`, and each of them before locking any row that it guards.
const lockIds = {
  migration: 1,
  assignment: 2,
  categories: 3,
  rollups: 4,
  uploads: 5,
  payouts: 6,
  model: 7,
  releases: 8,
  // These two guard nothing but their own tables, so no other lock is ever taken after one of them.
  terms: 20,
  contributorLimits: 21,
};

type LockName = keyof typeof lockIds;

/** Waits for the lock, and holds it until the transaction ends. */
export async function advisoryLock(tx: Db, name: LockName) {
  await tx.execute(sql.raw(`select pg_advisory_xact_lock(hashtext('earshot'), ${lockIds[name]})`));
}

/** For each database and lock, this holds the last transaction that this process has queued. */
const lastQueued = new WeakMap<Db, Map<LockName, Promise<unknown>>>();

/**
 * Runs a transaction that begins by taking a lock. Callers in one process first wait for each other without a
 * connection. If they all waited in the database, they could use up the pool and stall unrelated requests.
 */
export function lockedTransaction<T>(db: Db, name: LockName, work: (tx: Db) => Promise<T>) {
  const lastByLock = lastQueued.get(db) ?? new Map<LockName, Promise<unknown>>();
  const previous = lastByLock.get(name) ?? Promise.resolve();
  const result = previous.then(() => db.transaction((tx) => advisoryLock(tx, name).then(() => work(tx))));
  lastByLock.set(name, Promise.allSettled([result]));
  lastQueued.set(db, lastByLock);
  return result;
}
