export { DecisionLine } from './DecisionLine.tsx';
export { type Decided, type Entry, keyOf } from './entries.ts';
export type { Outbox } from './Outbox.ts';
export { OutboxProvider } from './OutboxProvider.tsx';
export { OutboxStatus } from './OutboxStatus.tsx';
export { RefusedEntries } from './RefusedEntries.tsx';
export { useOutbox, useOutboxState } from './useOutbox.ts';
