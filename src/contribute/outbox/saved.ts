import { createStore, del, get, set, values } from 'idb-keyval';
import type { WantedCategory } from '#contract/api/contributing';
import type { CallFailure } from '../api.ts';

/** A recording that waits to be sent, as the browser stores it. */
export interface Saved {
  /** Its retry id, by which the server takes it once however often it is sent. */
  id: string;
  contributorId: string;
  category: WantedCategory;
  /** Safari can lose a stored Blob, and keeps an ArrayBuffer. */
  audio: ArrayBuffer;
  fileName: string;
  addedAt: string;
  /** Why the server would not take it. It is then sent again only if the contributor asks. */
  refusal?: CallFailure;
}

const database = createStore('earshot-contribute', 'outbox');

/** Returns whether the browser has stored it, which one that is full or in private mode may not. */
export const save = (recording: Saved) =>
  set(recording.id, recording, database).then(
    () => true,
    () => false,
  );

/** Reads a recording as it is stored now, or gives undefined if it is gone. If the store cannot be read, nothing has changed. */
export const reread = (recording: Saved) => get<Saved>(recording.id, database).catch(() => recording);

/** If this fails, the next visit finds that the server has the recording, or shows it again. */
export const forget = (id: string) => del(id, database).catch(() => undefined);

export async function savedBy(contributorId: string | null) {
  const all = await values<Saved>(database).catch(() => []);
  return all
    .filter((saved) => saved.contributorId === contributorId)
    .sort((a, b) => a.addedAt.localeCompare(b.addedAt));
}
