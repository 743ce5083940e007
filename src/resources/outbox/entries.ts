import type { Review, ReviewDecision } from '#contract/api/reviews';

/** The details of a stored decision that a repeat of it can differ in. */
export type Standing = Pick<Review, 'reason' | 'notes'> & { category: string };

/** A decision, with what a person needs to recognise it. */
export interface Decided {
  /** The decision's id, which the client makes. */
  id: string;
  submission_id: string;
  category: string;
  verdict: Omit<ReviewDecision, 'id'>;
}

export interface Entry extends Decided {
  kind: 'decide' | 'undo';
  /** Entries are sent in this order. */
  order: number;
  /** Why the server refused it. The entry then stays, unsent, until the reviewer has dealt with it. */
  refusal?: { status: number; message: string; standing?: Standing };
}

export const keyOf = ({ kind, id }: Pick<Entry, 'kind' | 'id'>) => `${kind}.${id}`;

/** A version 4 UUID. `crypto.randomUUID` is missing on plain http. */
export function newId() {
  const digit = () => (crypto.getRandomValues(new Uint8Array(1))[0] as number) % 16;
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    (place === 'x' ? digit() : 8 + (digit() % 4)).toString(16),
  );
}

export type EntryStore = ReturnType<typeof createEntryStore>;

/** One user's entries, each under a key of its own, so that two tabs never overwrite each other's. */
export function createEntryStore(storage: Storage, userId: string) {
  const prefix = `earshot.outbox.${userId}.`;

  function read(key: string | null): Entry[] {
    if (!key?.startsWith(prefix)) return [];
    try {
      const entry = JSON.parse(storage.getItem(key) ?? 'null');
      return entry?.verdict && key === prefix + keyOf(entry) ? [entry] : [];
    } catch {
      return [];
    }
  }

  return {
    all: () =>
      Object.keys(storage)
        .flatMap(read)
        .sort((a, b) => a.order - b.order || keyOf(a).localeCompare(keyOf(b))),
    has: (entry: Entry) => storage.getItem(prefix + keyOf(entry)) !== null,
    put: (entry: Entry) => storage.setItem(prefix + keyOf(entry), JSON.stringify(entry)),
    remove: (entry: Pick<Entry, 'kind' | 'id'>) => storage.removeItem(prefix + keyOf(entry)),
  };
}
