import PgBoss from 'pg-boss';
import type { Context, Job } from './context.ts';
import { takeTurn, type Database } from './db/db.ts';
import { describeFault } from './faults.ts';
import { tendQueue } from './modules/assignment/index.ts';
import { advancePayouts } from './modules/payouts/index.ts';
import { discardUnfinished, removeDiscardedFiles } from './modules/storage/index.ts';

// What is to be done is kept in the tables, and a job only says "look now". So a job may run twice, on two
// servers at once, or be lost with a killed process: the next minute's run makes up for it.
const handlers: Record<Job, (ctx: Context, signal: AbortSignal) => Promise<unknown>> = {
  payouts: advancePayouts,
  queue: tendQueue,
  discards: (ctx, signal) => discardUnfinished(ctx).then(() => removeDiscardedFiles(ctx, signal)),
};

/** Starts the background work, and lets services ask for it through `ctx.wake`. Returns how to stop. */
export async function startJobs(ctx: Context, { executeSql, embedded }: Database) {
  const warn = (error: unknown) => ctx.log.warn(describeFault(error), 'background work failed');
  const boss = new PgBoss({ db: { executeSql }, archiveCompletedAfterSeconds: 600, deleteAfterHours: 1 });
  boss.on('error', warn);
  // pg-boss does not wait for its own record that a job is done. In an outage, that failure would end the process.
  process.on('unhandledRejection', warn);
  async function setUp() {
    await boss.start();
    for (const name of Object.keys(handlers)) {
      await boss.createQueue(name, { name, policy: 'short', retryLimit: 0, expireInSeconds: 6 * 3600 });
      await boss.schedule(name, '* * * * *');
    }
  }
  // pg-boss fails when two servers make its schema or a queue at the same moment.
  await (embedded ? setUp() : ctx.db.transaction((tx) => takeTurn(tx, 'migration').then(setUp))).catch(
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
  ctx.wake = (job) =>
    void boss
      .send(job, {})
      .then(() => boss.notifyWorker(workers.get(job) ?? ''))
      .catch(warn);
  for (const job of Object.keys(handlers)) ctx.wake(job as Job);

  return async () => {
    ctx.wake = () => undefined;
    stopping.abort();
    await Promise.all(running);
    await boss.stop({ close: false, timeout: 5000 }).catch(warn);
  };
}
