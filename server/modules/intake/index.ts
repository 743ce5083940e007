export { parseFields } from './fields.ts';
export { receive, tooLarge, type Receipt } from './receive.ts';
