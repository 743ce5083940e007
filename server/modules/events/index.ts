export { historyOf } from './queries.ts';
export { record, recordEach } from './record.ts';
