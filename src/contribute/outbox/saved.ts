import { createStore, del, set, values } from 'idb-keyval';
import type { WantedCategory } from '#contract/api/contributing';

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
}

const database = createStore('earshot-contribute', 'outbox');

/** Returns whether the browser has stored it, which one that is full or in private mode may not. */
export const save = (recording: Saved) =>
  set(recording.id, recording, database).then(
    () => true,
    () => false,
  );

/** If this fails, the next visit finds that the server has the recording, or shows it again. */
export const forget = (id: string) => del(id, database).catch(() => undefined);

export async function savedBy(contributorId: string | null) {
  const all = await values<Saved>(database).catch(() => []);
  return all
    .filter((saved) => saved.contributorId === contributorId)
    .sort((a, b) => a.addedAt.localeCompare(b.addedAt));
}
