export { parseFields } from './fields.ts';
export { receive, tooLarge } from './receive.ts';
