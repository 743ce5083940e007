export { eventsAfter, historyOf, lastEventId } from './queries.ts';
export { record, recordEach } from './record.ts';
