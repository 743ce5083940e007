export { changeAccount } from './accounts.ts';
export { drawFromPool } from './pool.ts';
export { tendQueue } from './release.ts';
export { autoAssign } from './service.ts';
