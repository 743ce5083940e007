export { parseFields } from './fields.ts';
export { receive, tooLarge, type Incoming, type Receipt } from './service.ts';
