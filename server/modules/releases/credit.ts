import { storable } from '../../db/index.ts';
import type { FreeFields, Frozen } from '../../db/schema/index.ts';

const ASKS_FOR_CREDIT =
  /(cc|odc)[\W_]*by|licenses\/by|^by\b|(?<!no )attribution|sampling\W*(\+|plus)|\b(mit(?!-0)|apache|bsd|odbl)\b/i;

/** The value of the first of these metadata keys that has one, as text. A key's case does not matter. */
export function metadataText({ submission_metadata }: FreeFields, ...keys: string[]) {
  const entries = Object.entries(submission_metadata).filter(([, value]) => value !== null && value !== '');
  for (const wanted of keys) {
    const found =
      entries.find(([key]) => key === wanted) ??
      entries.find(([key]) => key.trim().toLowerCase() === wanted.toLowerCase());
    if (found) return storable(typeof found[1] === 'string' ? found[1] : JSON.stringify(found[1]));
  }
  return '';
}

/**
 * Says whom to credit, where the licence or the metadata asks for it. `handle` is the contributor's public user name.
 * An account's email and real name are never used.
 */
export function creditFor(license: string, free: FreeFields, handle: string | null): Frozen['credit'] {
  const asked = metadataText(free, 'attribution', 'credit');
  if (!asked && !ASKS_FOR_CREDIT.test(license)) return undefined;
  return {
    creator: asked || metadataText(free, 'author', 'creator') || (handle ?? ''),
    title: metadataText(free, 'source_title', 'title'),
    source_url: metadataText(free, 'source_url', 'url'),
  };
}
