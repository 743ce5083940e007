export { drawFromPool, tendQueue } from './pool.ts';
export { autoAssign } from './service.ts';
