export { watchWithdrawals } from './withdrawals.ts';
