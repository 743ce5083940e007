export { DecisionLine } from './DecisionLine.tsx';
export { type Decided, type Entry, keyOf, newId, type Standing } from './entries.ts';
export { FirstStands } from './FirstStands.tsx';
export type { Outbox } from './Outbox.ts';
export { OutboxProvider } from './OutboxProvider.tsx';
export { OutboxStatus } from './OutboxStatus.tsx';
export { RefusedEntries } from './RefusedEntries.tsx';
export { standingInstead } from './standingInstead.ts';
export { useOutbox, useOutboxState } from './useOutbox.ts';
