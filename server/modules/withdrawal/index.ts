export { removalsOf, removeDiscardedFiles } from './files.ts';
export { withdrawAll } from './service.ts';
