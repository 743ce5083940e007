export { parseFields } from './fields.ts';
export { receive, tooLarge } from './receive.ts';
export { type Receipt } from './upload.ts';
