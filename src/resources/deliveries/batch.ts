import { batchLimits, isTableName, type FolderListing } from '#contract/deliveries';
import { MessageError } from '../../i18n/index.ts';
import type { PickedFile } from '../submissions/index.ts';

/** A ZIP or a folder, as the run of bytes that is sent. */
export interface Batch {
  source: 'zip' | 'folder';
  name: string;
  bytes: Blob;
  listingSize: number;
  fileCount: number;
}

const isLoose = ({ path }: PickedFile) => !path.includes('/');

function folderOf(picked: PickedFile[]): Batch {
  // The order must be the same when the folder is chosen again to resume.
  const files = [...picked].sort((a, b) => (a.path < b.path ? -1 : 1));
  const listing: FolderListing = files.map(({ path, file }) => [path, file.size, file.lastModified]);
  const head = new Blob([JSON.stringify(listing)]);
  return {
    source: 'folder',
    name: files[0]?.path.split('/')[0] ?? '',
    bytes: new Blob([head, ...files.map(({ file }) => file)]),
    listingSize: head.size,
    fileCount: files.length,
  };
}

function batchOf(files: PickedFile[]): Batch | undefined {
  const [archive] = files.filter((each) => isLoose(each) && /\.(zip|rar|7z|tar|t?gz)$/i.test(each.path));
  if (!archive) return files.length ? folderOf(files) : undefined;
  if (files.length > 1) throw new MessageError('deliveries.pick.oneZip');
  if (!/\.zip$/i.test(archive.path)) throw new MessageError('deliveries.pick.notZip');
  if (!archive.file.size) throw new MessageError('deliveries.pick.empty');
  return { source: 'zip', name: archive.path, bytes: archive.file, listingSize: 0, fileCount: 1 };
}

/** Sorts what was dropped or chosen into a batch, and a spreadsheet that lay beside it. */
export function sortPicked(picked: PickedFile[]) {
  const visible = picked.filter(({ path }) => !/(^|\/)\./.test(path));
  const tables = visible.filter((each) => isLoose(each) && isTableName(each.path));
  const spreadsheet = tables.length === 1 ? tables[0] : undefined;
  const batch = batchOf(visible.filter((each) => each !== spreadsheet));
  if (!batch && !spreadsheet) throw new MessageError('deliveries.pick.empty');
  if (
    batch &&
    (batch.fileCount > batchLimits.entries || batch.bytes.size - batch.listingSize > batchLimits.bytes)
  )
    throw new MessageError('deliveries.pick.tooLarge');
  return { batch, spreadsheet: spreadsheet?.file };
}
export type Picked = ReturnType<typeof sortPicked>;
