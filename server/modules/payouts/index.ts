export { advancePayouts } from './automatic.ts';
export { cancelPayout } from './cancel.ts';
export { erasePayoutAddresses } from './erase.ts';
export { createPayoutFile } from './files.ts';
export { markPayouts } from './mark.ts';
export { payoutAddressSql } from './queries.ts';
export { runPayouts } from './requests.ts';
