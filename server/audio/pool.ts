import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { AudioError, unreadable } from './errors.ts';
import type { Job, Reply } from './messages.ts';
import { createQueue, type Priority } from './queue.ts';
import type { AudioPool, Inspection } from './types.ts';

/** A worker that decodes nothing for this long is taken to hang. */
const STALL_MS = 60_000;

function startWorker(): Worker {
  // The parent's flags may not suit a worker, and one of the decoders reads workerData when imported.
  const options = { execArgv: [], workerData: {}, resourceLimits: { maxOldGenerationSizeMb: 512 } };
  if (!import.meta.url.endsWith('.ts')) return new Worker(new URL('worker.js', import.meta.url), options);
  // Run from source: a worker does not inherit its parent's TypeScript loader.
  const loader = JSON.stringify(import.meta.resolve('tsx/esm/api'));
  const entry = JSON.stringify(new URL('worker.ts', import.meta.url).href);
  const script = `import(${loader}).then((tsx) => { tsx.register(); return import(${entry}); });`;
  return new Worker(script, { ...options, eval: true });
}

type Outcome = Exclude<Reply, { type: 'progress' }>;

/** Runs one job. Rejects when the worker dies or hangs, or when the signal aborts. */
function ask(worker: Worker, job: Job, stallMs: number, signal?: AbortSignal): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const settle = (finish: () => void) => {
      clearTimeout(timer);
      worker.off('message', onMessage).off('error', onError).off('exit', onError);
      signal?.removeEventListener('abort', onAbort);
      finish();
    };
    const onAbort = () => settle(() => reject(signal?.reason));
    const onMessage = (reply: Reply) =>
      reply.type === 'progress' ? timer.refresh() : settle(() => resolve(reply));
    const onError = (cause: unknown) => {
      const error =
        (cause as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY'
          ? new AudioError('too_large', 'decoding the file needs too much memory')
          : unreadable('the decoder crashed on this file');
      settle(() => reject(Object.assign(error, { cause })));
    };
    const timer = setTimeout(
      () => settle(() => reject(unreadable('the decoder hung on this file'))),
      stallMs,
    );
    worker.on('message', onMessage).on('error', onError).on('exit', onError);
    signal?.addEventListener('abort', onAbort);
    worker.postMessage(job);
  });
}

export function createPool(threads: number, spawn: () => Worker, stallMs: number): AudioPool {
  const workers = new Set<Worker>();
  const idle = new Set<Worker>();
  const enqueue = createQueue(threads);
  let closed = false;

  function takeWorker(): Worker {
    const [ready] = idle;
    if (ready && idle.delete(ready)) return ready;
    const worker = spawn();
    const forget = () => [workers, idle].forEach((set) => set.delete(worker));
    workers.add(worker.on('error', forget).on('exit', forget));
    return worker;
  }

  async function runOnWorker(job: Job, signal?: AbortSignal): Promise<Inspection | undefined> {
    if (closed) throw new Error('The audio pool is closed.');
    const worker = takeWorker();
    worker.ref();
    const outcome = await ask(worker, job, stallMs, signal).catch(async (error: unknown) => {
      await worker.terminate();
      await rm(job.outPath, { force: true });
      throw closed ? new Error('The audio pool is closed.') : error;
    });
    if (outcome.type === 'refused' && outcome.poisoned) await worker.terminate();
    else if (!closed) {
      worker.unref();
      idle.add(worker);
    }
    if (outcome.type === 'done') return outcome.result;
    if (outcome.type === 'refused') throw new AudioError(outcome.kind, outcome.message);
    throw Object.assign(new Error(outcome.message), { code: outcome.code });
  }

  const run = (priority: Priority, job: Job, signal?: AbortSignal) =>
    enqueue(priority, () => runOnWorker(job, signal), signal);

  return {
    inspect: async (path, outPath, limits) =>
      (await run('urgent', { task: 'inspect', path, outPath, limits })) as Inspection,
    async toWav(path, outPath, { bits16 = false, signal } = {}) {
      await run('background', { task: 'toWav', path, outPath, bits16 }, signal);
    },
    async toRendition(path, outPath, seconds) {
      await run('urgent', { task: 'toRendition', path, outPath, seconds });
    },
    async close() {
      closed = true;
      await Promise.all([...workers].map((worker) => worker.terminate()));
    },
  };
}

/** Workers start on demand, and an idle one does not keep the process alive. */
export function createAudioPool(threads = Math.min(4, availableParallelism())): AudioPool {
  return createPool(Math.max(1, threads), startWorker, STALL_MS);
}
