import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { AudioError, tooLarge, unreadable } from './errors.ts';
import type { Job, WorkerReply } from './messages.ts';
import type { AudioPool, Inspection, ScoredWindow } from './types.ts';

/** A worker that decodes nothing for this long is taken to hang. */
const STALL_MS = 60_000;
/** Before each recording the sound model waits for a gap this long between uploads, but only for so long. */
const UPLOAD_GAP_MS = 250;
const LONGEST_WAIT_MS = 30_000;

/** A worker does not inherit its parent's TypeScript loader, so when run from source it registers its own. */
function workerEntry() {
  if (!import.meta.url.endsWith('.ts')) return { filename: import.meta.resolve('./worker.js'), execArgv: [] };
  const loader = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  const execArgv = ['--import', `data:text/javascript,${encodeURIComponent(loader)}`];
  return { filename: new URL('worker.ts', import.meta.url).href, execArgv };
}

export function workerOptions(maxThreads: number) {
  return {
    ...workerEntry(),
    name: 'handleRequest',
    // With no minimum, piscina would not replace a crashed worker for the jobs that are already waiting.
    minThreads: 1,
    maxThreads,
    idleTimeout: 60_000,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: 512 },
    // One of the decoders reads workerData when it is imported.
    workerData: {},
  };
}

function refusalForCrash(cause: unknown): AudioError {
  const refusal =
    (cause as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
      ? tooLarge('decoding the file needs too much memory')
      : unreadable('the decoder crashed on this file');
  return Object.assign(refusal, { cause });
}

/** Rejects when the worker dies or hangs, or when `cancel` aborts. Piscina then stops and replaces the worker. */
async function runOnWorker(workers: Piscina, job: Job, stallMs: number, cancel?: AbortSignal) {
  const stall = new AbortController();
  const signal = cancel ? AbortSignal.any([cancel, stall.signal]) : stall.signal;
  const { port1: heartbeats, port2: heartbeat } = new MessageChannel();
  const disconnected = once(heartbeats, 'close');
  let stallTimer: NodeJS.Timeout | undefined;
  heartbeats.on('message', () => {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => stall.abort(unreadable('the decoder hung on this file')), stallMs);
  });
  try {
    return (await workers.run({ ...job, heartbeat }, { signal, transferList: [heartbeat] })) as WorkerReply;
  } catch (error) {
    // The channel closes once the worker has stopped, and only then can it no longer write its output.
    heartbeat.close();
    await disconnected;
    if ('outPath' in job) await rm(job.outPath, { force: true });
    throw signal.aborted ? signal.reason : refusalForCrash(error);
  } finally {
    clearTimeout(stallTimer);
    heartbeats.removeAllListeners('message').close();
  }
}

type Kind = 'uploads' | 'exports' | 'model';

/** Uploads, exports and the sound model each have workers of their own, so none of them waits for another. */
export function createPool(start: (kind: Kind) => Piscina, stallMs: number): AudioPool {
  const started: Partial<Record<Kind, Piscina>> = {};
  let isClosed = false;
  let lastUploadAt = -Infinity;
  function assertOpen() {
    if (isClosed) throw new Error('The audio pool is closed.');
  }

  async function run(kind: Kind, job: Job, signal?: AbortSignal) {
    assertOpen();
    // Piscina reports a worker that dies between jobs as an event. It is replaced, and no file is to blame.
    const workers = (started[kind] ??= start(kind).on('error', () => undefined));
    const reply = await runOnWorker(workers, job, stallMs, signal).finally(assertOpen);
    if (reply.type === 'refused') throw new AudioError(reply.kind, reply.message);
    if (reply.type === 'failed') throw Object.assign(new Error(reply.message), { code: reply.code });
    return reply.result;
  }

  return {
    async inspect(path, outPath, limits) {
      lastUploadAt = performance.now();
      return (await run('uploads', { task: 'inspect', path, outPath, limits })) as Inspection;
    },
    async toRendition(path, outPath, seconds) {
      await run('uploads', { task: 'toRendition', path, outPath, seconds });
    },
    async toWav(path, outPath, { signal, ...options } = {}) {
      await run('exports', { task: 'toWav', path, outPath, options }, signal);
    },
    async classify(path, model, seconds, signal) {
      const deadline = performance.now() + LONGEST_WAIT_MS;
      while (performance.now() < Math.min(lastUploadAt + UPLOAD_GAP_MS, deadline))
        await sleep(UPLOAD_GAP_MS, undefined, { signal });
      return (await run('model', { task: 'classify', path, model, seconds }, signal)) as ScoredWindow[];
    },
    async close() {
      isClosed = true;
      await Promise.all(Object.values(started).map((workers) => workers.destroy()));
    },
  };
}

/** Workers start on demand, and an idle one does not keep the process alive. The sound model gets one. */
export function createAudioPool(threads = Math.min(4, availableParallelism())): AudioPool {
  return createPool(
    (kind) => new Piscina(workerOptions(kind === 'model' ? 1 : Math.max(1, threads))),
    STALL_MS,
  );
}
