import { AudioError, damaged, isServerFault } from './errors.ts';
import { inspect } from './inspect.ts';
import type { Job, WorkerReply, WorkerRequest } from './messages.ts';
import { withRecording } from './recording.ts';
import { writeRendition } from './rendition.ts';
import { toWav } from './toWav.ts';

const HEARTBEAT_MS = 500;

class ModelNotLoaded extends Error {}

// The libraries print a line for every bad frame, which would flood the server's log.
console.error = console.warn = console.log = () => undefined;

/** Only the model's own worker loads its runtime. A failure to load is the server's fault, and not the recording's. */
const loadClassifier = (model: Uint8Array) =>
  import('./model/classify.ts')
    .then(({ classifier }) => classifier(model))
    .catch((cause: unknown) => {
      throw new ModelNotLoaded(`The sound model could not be loaded: ${String(cause)}`);
    });

async function run(job: Job, onProgress: () => void) {
  if (job.task === 'classify') {
    const classify = await loadClassifier(job.model);
    return withRecording(job.path, Infinity, onProgress, (recording) =>
      classify(recording, job.seconds, onProgress),
    );
  }
  const maxSeconds = job.task === 'inspect' ? job.limits.maxSeconds : Infinity;
  return withRecording(job.path, maxSeconds, onProgress, async (recording) => {
    if (job.task === 'inspect') return inspect(recording, job.outPath, job.limits);
    if (job.task === 'toWav') await toWav(recording, job.outPath, job.options);
    else await writeRendition(recording, job.outPath, job.seconds);
    return undefined;
  });
}

function replyFor(error: unknown): WorkerReply {
  if (error instanceof AudioError) return { type: 'refused', kind: error.kind, message: error.message };
  const { name, syscall, code, message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  if (error instanceof ModelNotLoaded || isServerFault({ syscall, code }))
    return { type: 'failed', code, message };
  // A WebAssembly decoder that crashed may have corrupted its memory. Ending the thread gets it replaced.
  if (name === 'RuntimeError') process.exit(1);
  // Our readers rely on Buffer's bounds checks.
  const isOutOfBounds = code === 'ERR_OUT_OF_RANGE' || code === 'ERR_BUFFER_OUT_OF_BOUNDS';
  return replyFor(damaged(isOutOfBounds ? 'its headers are incomplete' : 'its audio cannot be decoded'));
}

export async function handleRequest({ heartbeat, ...job }: WorkerRequest): Promise<WorkerReply> {
  let lastBeat = -Infinity;
  function beat() {
    if (performance.now() - lastBeat < HEARTBEAT_MS) return;
    lastBeat = performance.now();
    heartbeat.postMessage(null);
  }
  beat();
  return run(job, beat).then((result) => ({ type: 'done', result }), replyFor);
}
