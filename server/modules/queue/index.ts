export { autoAssign } from './assign.ts';
export { changeAccount } from './changeAccount.ts';
export { tendQueue } from './release.ts';
