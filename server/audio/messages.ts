import type { AudioErrorKind } from './errors.ts';
import type { AudioLimits, Inspection } from './types.ts';

/** What the pool sends to a worker. */
export type Job = { path: string; outPath: string } & (
  | { task: 'inspect'; limits: AudioLimits }
  | { task: 'toWav'; bits16: boolean }
  | { task: 'toRendition'; seconds: number }
);

/** What a worker sends back: any number of `progress`, then one of the others. */
export type Reply =
  | { type: 'progress' }
  | { type: 'done'; result: Inspection | undefined }
  | { type: 'refused'; kind: AudioErrorKind; message: string; poisoned: boolean }
  | { type: 'failed'; code: string; message: string };
