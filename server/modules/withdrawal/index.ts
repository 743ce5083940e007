export { forgetWithdrawn, withdrawAll } from './service.ts';
