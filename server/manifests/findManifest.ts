import { isTableName } from '#contract/deliveries';
import type { Folder } from './folder.ts';
import type { FolderEntry } from './walk.ts';

/** Hugging Face's AudioFolder layout, which Earshot's own export has, describes a folder in such a file. */
export const METADATA_FILE = /(^|\/)metadata\.(csv|jsonl)$/i;

/** The tables at the top of a folder. JSON files count only if they are not one for each recording. */
export function tablesIn({ entries }: Folder) {
  const tables = entries.filter(({ file, problem }) => !problem && !file.includes('/') && isTableName(file));
  const others = tables.filter(({ file }) => !/\.json$/i.test(file));
  return tables.length - others.length > 1 ? others : tables;
}

/** Gives the tables that may be the manifest of a ZIP or a delivery. Where there is just one, it is the manifest. */
export function likelyManifests(folder: Folder): FolderEntry[] {
  // In a data set the subfolders describe themselves, and a table at the top is something else.
  if (folder.entries.some(({ file }) => file.includes('/') && METADATA_FILE.test(file))) return [];
  const tables = tablesIn(folder);
  const named = tables.filter(({ file }) => /^(manifest|metadata)\./i.test(file));
  return named.length > 0 ? named : tables;
}
