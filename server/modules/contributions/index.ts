export { forgetOldRequests } from './limits.ts';
export { receiveContribution } from './receive.ts';
export { wantedCategories } from './wanted.ts';
