import type { EventEmitter } from 'node:events';
import { throttle } from 'es-toolkit';
import PgBoss from 'pg-boss';
import type { Context, Job } from '../context.ts';
import { lockedTransaction, type Database } from '../db/index.ts';
import { describeError } from '../errors.ts';
import { forgetOldRequests } from '../modules/contributions/index.ts';
import { advanceDeliveries } from '../modules/deliveries/index.ts';
import { forgetOldExports } from '../modules/exports/index.ts';
import { discardAbandonedUploads, removeDiscardedFiles } from '../modules/media/index.ts';
import { advancePayouts } from '../modules/payouts/index.ts';
import { catchUp } from '../modules/predictions/index.ts';
import { maintainQueue } from '../modules/queue/index.ts';
import { makeWaitingRelease } from '../modules/releases/index.ts';

// A job carries no data: it looks in the tables for what needs doing. So it is safe to run a job twice, or on two
// servers at once, and if one is lost with a killed process, the next minute's run does its work.
const handlers: Record<Job, (ctx: Context, signal: AbortSignal) => Promise<unknown>> = {
  payouts: advancePayouts,
  queue: maintainQueue,
  async discards(ctx, signal) {
    await forgetOldExports(ctx);
    await forgetOldRequests(ctx);
    await discardAbandonedUploads(ctx);
    await removeDiscardedFiles(ctx, signal);
  },
  model: (ctx, signal) => catchUp(ctx, signal),
  releases: makeWaitingRelease,
  deliveries: advanceDeliveries,
};

/** Every upload wakes the sound model, so its wake-ups are gathered into one in this time. */
const MODEL_WAKE_MS = 2000;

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

/** Runs each job every minute, and whenever `wakeUps` emits its name. Returns a function that stops them. */
export async function startJobs(ctx: Context, { executeSql, embedded }: Database, wakeUps: EventEmitter) {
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
  const started = embedded ? setUp() : lockedTransaction(ctx.db, 'migration', setUp);
  await started.catch(async (error: unknown) => {
    await boss.stop({ close: false, graceful: false }).catch(warn);
    throw error;
  });

  const stopping = new AbortController();
  const running = new Set<Promise<unknown>>();
  for (const [name, handle] of Object.entries(handlers)) {
    const worker = await boss.work(name, async () => {
      const work = handle(ctx, stopping.signal).catch(warn);
      running.add(work);
      await work.finally(() => running.delete(work));
    });
    function wake() {
      boss
        .send(name, {})
        .then(() => boss.notifyWorker(worker))
        .catch(warn);
    }
    wakeUps.on(name, name === 'model' ? throttle(wake, MODEL_WAKE_MS, { signal: stopping.signal }) : wake);
    wakeUps.emit(name);
  }

  return async () => {
    wakeUps.removeAllListeners();
    stopping.abort();
    await Promise.all(running);
    await boss.stop({ close: false, timeout: 5000 }).catch(warn);
  };
}
