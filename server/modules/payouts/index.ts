export { advancePayouts } from './automatic.ts';
export { cancelPayout } from './cancel.ts';
export { createPayoutFile } from './files.ts';
export { erasePayoutAddresses, markPayouts } from './mark.ts';
export { runPayouts } from './requests.ts';
