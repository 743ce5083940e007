import { type Decided, type Entry, type EntryStore, newId, type Standing } from './entries.ts';

export interface OutboxState {
  /** Oldest first. */
  entries: Entry[];
  unsent: Entry[];
  refused: Entry[];
  /** The last attempt left something unsent. */
  stalled: boolean;
}

/**
 * Rejects with the answer's `status`, where there was an answer. Resolves to the earlier decision's details when
 * the server kept those in place of the entry's.
 */
export type Send = (entry: Entry) => Promise<Standing | undefined>;

const isFinal = (status: number) => status >= 400 && status < 500 && ![401, 408, 429].includes(status);

/**
 * Decisions and undos that the server has not confirmed. An entry is stored before the screen moves on, and
 * leaves only on the server's answer. Sending one twice changes nothing, so any tab may send any of them,
 * and no lock is needed.
 */
export class Outbox {
  private readonly store: EntryStore;
  private readonly send: Send;
  private readonly listeners = new Set<() => void>();
  private state: OutboxState = { entries: [], unsent: [], refused: [], stalled: false };
  private flushing?: Promise<void>;

  constructor(store: EntryStore, send: Send) {
    this.store = store;
    this.send = send;
    this.refresh();
  }

  getState = () => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** Throws when the browser cannot store it. */
  decide(decision: Omit<Decided, 'id'>) {
    this.add('decide', { ...decision, id: newId() });
  }

  /** An undo is queued behind its decision and does not cancel it, since the server may already have that. */
  undo({ id, submission_id, category, verdict }: Decided) {
    this.add('undo', { id, submission_id, category, verdict });
  }

  dismiss(...entries: Entry[]) {
    for (const entry of entries) if (entry.refusal) this.store.remove(entry);
    this.refresh();
  }

  /** Reads the store again, which another tab may have changed. */
  refresh(stalled = this.state.stalled) {
    const entries = this.store.all();
    const unsent = entries.filter(({ refusal }) => !refusal);
    const refused = entries.filter(({ refusal }) => refusal);
    this.state = { entries, unsent, refused, stalled: stalled && unsent.length > 0 };
    for (const listener of this.listeners) listener();
  }

  /** Sends what it can, in order. */
  flush = () => (this.flushing ??= this.sendAll().finally(() => (this.flushing = undefined)));

  private add(kind: Entry['kind'], decided: Decided) {
    const order = Math.max(Date.now(), (this.store.all().at(-1)?.order ?? 0) + 1);
    this.store.put({ ...decided, kind, order });
    this.refresh();
  }

  private async sendAll() {
    // A clip that the server keeps failing on holds up its own later entries, and nobody else's.
    const stuck = new Set<string>();
    const next = () => this.store.all().find((entry) => !entry.refusal && !stuck.has(entry.submission_id));

    for (let entry = next(); entry; entry = next()) {
      try {
        const standing = await this.send(entry);
        if (standing) this.refuse(entry, { status: 200, message: '', standing });
        else this.store.remove(entry);
      } catch (error) {
        const { status = 0, message = '' } = error as { status?: number; message?: string };
        if (status === 500) stuck.add(entry.submission_id);
        else if (isFinal(status)) this.refuse(entry, { status, message });
        else return this.refresh(true);
      }
      this.refresh(stuck.size > 0);
    }
    this.refresh(stuck.size > 0);
  }

  private refuse(entry: Entry, refusal: NonNullable<Entry['refusal']>) {
    if (entry.kind === 'undo' && refusal.status === 404) {
      // The decision was refused, so there is nothing to undo.
      this.store.remove({ ...entry, kind: 'decide' });
      this.store.remove(entry);
    } else if (this.store.has(entry)) this.store.put({ ...entry, refusal });
  }
}
