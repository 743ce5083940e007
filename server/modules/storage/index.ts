export { discardUnfinished, storeThenCommit } from './arriving.ts';
export { discard, removeDiscardedFiles } from './discarded.ts';
