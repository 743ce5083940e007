import type { MessagePort } from 'node:worker_threads';
import type { AudioErrorKind } from './errors.ts';
import type { AudioLimits, Inspection, ScoredWindow, WavOptions } from './types.ts';

export type Job = { path: string } & (
  | { task: 'inspect'; outPath: string; limits: AudioLimits }
  | { task: 'toWav'; outPath: string; options: WavOptions }
  | { task: 'toRendition'; outPath: string; seconds: number }
  | { task: 'classify'; model: Uint8Array; seconds: number }
);

/** What the pool sends to a worker. The worker posts to `heartbeat` when it starts and while it makes progress. */
export type WorkerRequest = Job & { heartbeat: MessagePort };

/** Errors come back as values, because a thrown one would lose its class and its code between threads. */
export type WorkerReply =
  | { type: 'done'; result: Inspection | ScoredWindow[] | undefined }
  | { type: 'refused'; kind: AudioErrorKind; message: string }
  | { type: 'failed'; code: string | undefined; message: string };
