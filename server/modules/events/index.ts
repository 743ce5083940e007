export { eventsAfter, historyOf, lastEventId } from './queries.ts';
export { recordEvent, recordEventsSql } from './record.ts';
