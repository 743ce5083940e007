export { advancePayouts } from './automatic.ts';
export { cancel } from './cancel.ts';
export { createFile } from './files.ts';
export { forgetAddresses, mark } from './mark.ts';
export { runPayouts } from './requests.ts';
