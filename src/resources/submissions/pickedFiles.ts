import { hasAudioExtension, signatureBytes, startsLikeAudio } from '#contract/audioFiles';

export interface PickedFile {
  file: File;
  /** From the folder that was dropped or chosen, that folder included. */
  path: string;
}

/** A file picked by itself is always tried, since the content decides the format. A folder holds other things too. */
export async function isWorthSending({ file, path }: PickedFile): Promise<boolean> {
  if (!path.includes('/')) return true;
  if (file.name.startsWith('.')) return false;
  if (hasAudioExtension(file.name) || file.type.startsWith('audio/')) return true;
  const firstBytes = file.slice(0, signatureBytes).arrayBuffer();
  // A file that cannot be read is tried, so that it shows up as failed.
  return firstBytes.then(
    (bytes) => startsLikeAudio(new Uint8Array(bytes)),
    () => true,
  );
}

export const folderOf = ({ path }: PickedFile) => path.split('/').at(-2);

export const fromInput = (files: FileList | null): PickedFile[] =>
  [...(files ?? [])].map((file) => ({ file, path: file.webkitRelativePath || file.name }));

/** Call it inside the drop event: the browser empties the transfer as soon as the handler returns. */
export async function fromDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return walk(entry);
    const file = item.getAsFile();
    return file ? [{ file, path: file.name }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function walk(entry: FileSystemEntry): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, path: entry.fullPath.replace(/^\//, '') }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: PickedFile[][] = [];
  // A reader hands out a folder in batches, 100 at a time in Chromium.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (!batch.length) return files.flat();
    files.push(...(await Promise.all(batch.map(walk))));
  }
}
