import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../errors.ts';
import { copyEach, type RecordingFiles } from '../files/recordingFiles.ts';
import type { Folder } from '../manifests/folder.ts';

/** A file keeps the last part of its name, which becomes the recording's, less what Windows would refuse. */
const nameOnDisk = (path: string) =>
  process.platform === 'win32' ? basename(path).replace(/[<>:"|?*]/g, '_') : basename(path);

/** Gives `work` a row's files on disk. Those of a ZIP are unpacked for as long as it runs. */
export async function withFilesOnDisk<T>(
  folder: Folder,
  row: RecordingFiles,
  work: (files: RecordingFiles) => Promise<T>,
) {
  if (folder.root) return work({ path: row.path, images: row.images });
  const temp = await mkdtemp(join(tmpdir(), 'earshot-'));
  async function unpack(path: string, maxBytes: number) {
    const file = folder.open(path);
    if (file.size > maxBytes)
      throw Refusal.tooLarge(`${basename(path)}: larger than the limit of ${maxBytes / 2 ** 20} MB.`);
    // Two of the files may have the same name, so each gets a folder.
    const copy = join(await mkdtemp(join(temp, 'file-')), nameOnDisk(path));
    await pipeline(file.content(), createWriteStream(copy));
    return copy;
  }
  try {
    const { audio, images } = await copyEach(row, unpack);
    return await work({ path: audio, images });
  } finally {
    await rm(temp, { recursive: true, force: true });
  }
}
