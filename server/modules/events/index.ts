export { eventsAfter, historyOf, lastEventId } from './queries.ts';
export { recordEvent, recordEventsSql, type NewEvent } from './record.ts';
