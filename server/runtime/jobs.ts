import PgBoss from 'pg-boss';
import type { Context, Job } from '../context.ts';
import { advisoryLock, type Database } from '../db/db.ts';
import { describeError } from '../faults.ts';
import { discardAbandonedUploads, removeDiscardedFiles } from '../modules/media/index.ts';
import { advancePayouts } from '../modules/payouts/index.ts';
import { maintainQueue } from '../modules/queue/index.ts';

// What is to be done is kept in the tables, and a job only says "look now". So a job may run twice, on two
// servers at once, or be lost with a killed process: the next minute's run makes up for it.
const handlers: Record<Job, (ctx: Context, signal: AbortSignal) => Promise<unknown>> = {
  payouts: advancePayouts,
  queue: maintainQueue,
  discards: (ctx, signal) => discardAbandonedUploads(ctx).then(() => removeDiscardedFiles(ctx, signal)),
};

/**
 * pg-boss does not wait for its own record that a job is done, so in a database outage that statement's failure
 * would end the process. This logs the unhandled failures of the statements that go through it. Any other
 * unhandled rejection is a bug, and still ends the process.
 */
function tolerateUnhandledFailures(executeSql: Database['executeSql'], warn: (error: unknown) => void) {
  const failures = new WeakSet<object>();
  process.on('unhandledRejection', (reason) => {
    if (!failures.has(reason as object)) throw reason;
    warn(reason);
  });
  return (text: string, values?: unknown[]) =>
    executeSql(text, values).catch((error: object) => {
      failures.add(error);
      throw error;
    });
}

/** Starts the background work, and lets services ask for it through `ctx.wake`. Returns how to stop. */
export async function startJobs(ctx: Context, { executeSql, embedded }: Database) {
  const warn = (error: unknown) => ctx.log.warn(describeError(error), 'background work failed');
  const boss = new PgBoss({
    db: { executeSql: tolerateUnhandledFailures(executeSql, warn) },
    archiveCompletedAfterSeconds: 600,
    deleteAfterHours: 1,
  });
  boss.on('error', warn);
  async function setUp() {
    await boss.start();
    for (const name of Object.keys(handlers)) {
      await boss.createQueue(name, { name, policy: 'short', retryLimit: 0, expireInSeconds: 6 * 3600 });
      await boss.schedule(name, '* * * * *');
    }
  }
  // pg-boss fails when two servers make its schema or a queue at the same moment.
  await (embedded ? setUp() : ctx.db.transaction((tx) => advisoryLock(tx, 'migration').then(setUp))).catch(
    async (error: unknown) => {
      await boss.stop({ close: false, graceful: false }).catch(warn);
      throw error;
    },
  );

  const stopping = new AbortController();
  const workers = new Map<string, string>();
  const running = new Set<Promise<unknown>>();
  for (const [name, handle] of Object.entries(handlers)) {
    const worker = await boss.work(name, async () => {
      const work = handle(ctx, stopping.signal).catch(warn);
      running.add(work);
      await work.finally(() => running.delete(work));
    });
    workers.set(name, worker);
  }
  ctx.wake = (job) => {
    boss
      .send(job, {})
      .then(() => boss.notifyWorker(workers.get(job) ?? ''))
      .catch(warn);
  };
  for (const job of Object.keys(handlers)) ctx.wake(job as Job);

  return async () => {
    ctx.wake = () => undefined;
    stopping.abort();
    await Promise.all(running);
    await boss.stop({ close: false, timeout: 5000 }).catch(warn);
  };
}
