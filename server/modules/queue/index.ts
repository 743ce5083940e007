export { autoAssign } from './assign.ts';
export { changeAccount } from './changeAccount.ts';
export { maintainQueue } from './release.ts';
