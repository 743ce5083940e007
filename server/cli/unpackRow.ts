import { createWriteStream } from 'node:fs';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { limits } from '#contract/constants';
import { Refusal } from '../errors.ts';
import type { Folder } from '../manifests/folder.ts';

export interface RowFiles {
  path: string;
  images: string[];
}

/** A file keeps the last part of its name, which becomes the recording's, less what Windows would refuse. */
const nameOnDisk = (path: string) =>
  process.platform === 'win32' ? basename(path).replace(/[<>:"|?*]/g, '_') : basename(path);

/** Gives `work` a row's files on disk. Those of a ZIP are unpacked for as long as it runs. */
export async function withFilesOnDisk<T>(
  folder: Folder,
  row: RowFiles,
  work: (files: RowFiles) => Promise<T>,
) {
  if (folder.root) return work({ path: row.path, images: row.images });
  const temp = await mkdtemp(join(tmpdir(), 'earshot-'));
  async function unpack(path: string, subfolder: string, maxBytes: number) {
    const file = folder.open(path);
    if (file.size > maxBytes)
      throw Refusal.tooLarge(`${basename(path)}: larger than the limit of ${maxBytes / 2 ** 20} MB.`);
    const copy = join(temp, subfolder, nameOnDisk(path));
    await mkdir(join(temp, subfolder));
    await pipeline(file.content(), createWriteStream(copy));
    return copy;
  }
  try {
    const path = await unpack(row.path, 'audio', limits.audioBytes);
    const images = [];
    for (const image of row.images.slice(0, limits.images + 1))
      images.push(await unpack(image, String(images.length), limits.imageBytes));
    return await work({ path, images });
  } finally {
    await rm(temp, { recursive: true, force: true });
  }
}
