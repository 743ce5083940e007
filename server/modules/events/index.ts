export { historyOf } from './queries.ts';
export { record, type NewEvent } from './record.ts';
