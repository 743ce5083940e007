import { parentPort } from 'node:worker_threads';
import { AudioError, damaged } from './errors.ts';
import { inspect } from './inspect.ts';
import type { Job, Reply } from './messages.ts';
import { withRecording } from './recording.ts';
import { writeRendition } from './rendition.ts';
import { toWav } from './toWav.ts';

// The decoders print a line for every bad frame, which would flood the server's log.
console.error = console.warn = console.log = () => undefined;

const send = (reply: Reply) => parentPort?.postMessage(reply);

let lastProgress = 0;
function reportProgress(): void {
  if (performance.now() - lastProgress < 500) return;
  lastProgress = performance.now();
  send({ type: 'progress' });
}

async function run(job: Job) {
  if (job.task === 'inspect') {
    const { path, outPath, limits } = job;
    return withRecording(path, limits.maxSeconds, reportProgress, (audio) => inspect(audio, outPath, limits));
  }
  await withRecording(job.path, Infinity, reportProgress, async (audio) => {
    if (job.task === 'toWav') await toWav(audio, job.outPath, job.bits16);
    else await writeRendition(job.outPath, audio.blocks(), audio, job.seconds);
  });
  return undefined;
}

function describe(error: unknown): Reply {
  if (error instanceof AudioError) {
    return { type: 'refused', kind: error.kind, message: error.message, poisoned: false };
  }
  const { syscall, code = '', message = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // A full disk or a missing file is the server's trouble, not a fault of the recording.
  if (syscall) return { type: 'failed', code, message };
  // The parsers rely on Buffer's bounds checks. Anything else came from a decoder, whose memory is now suspect.
  const inParser = code === 'ERR_OUT_OF_RANGE' || code === 'ERR_BUFFER_OUT_OF_BOUNDS';
  const refusal = damaged(inParser ? 'its headers are incomplete' : 'its audio cannot be decoded');
  return { type: 'refused', kind: refusal.kind, message: refusal.message, poisoned: !inParser };
}

parentPort?.on('message', (job: Job) => {
  run(job).then(
    (result) => send({ type: 'done', result }),
    (error: unknown) => send(describe(error)),
  );
});
