import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hasCode, messageOf, Refusal } from '../../errors.ts';
import type { TempDir } from '../tempFiles.ts';
import { zipStream, type ZipEntry } from './write.ts';

const isEmptyFolder = (path: string) =>
  existsSync(path) && statSync(path).isDirectory() && !readdirSync(path).length;

/**
 * Writes under a temporary name and then renames, so that a failure leaves nothing half written. It never overwrites.
 * An empty folder that already exists is filled and not replaced, because it may be a mount or a shell's working
 * folder.
 */
async function writeAtomically(
  path: string,
  intoEmptyFolder: boolean,
  write: (draft: string) => Promise<void>,
) {
  if (!intoEmptyFolder && existsSync(path))
    throw Refusal.conflict(`${path} already exists. Choose another name.`);
  const partial = `${randomUUID().slice(0, 8)}.partial`;
  const draft = intoEmptyFolder ? join(path, partial) : `${path}.${partial}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await write(draft);
    if (!intoEmptyFolder) return await rename(draft, path);
    for (const name of readdirSync(draft)) await rename(join(draft, name), join(path, name));
    await rmdir(draft);
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    if (!hasCode(error, 'EACCES', 'EROFS', 'ENOTDIR', 'EEXIST', 'EPERM', 'EBUSY', 'ENOSPC')) throw error;
    throw Refusal.invalid(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export const saveFile = (
  path: string,
  chunks: AsyncIterable<Buffer>,
  options: { mode?: number; flush?: boolean } = {},
) =>
  writeAtomically(path, false, (draft) =>
    pipeline(chunks, createWriteStream(draft, { ...options, highWaterMark: 2 ** 22 })),
  );

const saveFolder = (path: string, entries: AsyncIterable<ZipEntry>) =>
  writeAtomically(path, isEmptyFolder(path), async (draft) => {
    const made = new Set<string>();
    for await (const { name, content } of entries) {
      const file = join(draft, name);
      if (!made.has(dirname(file))) await mkdir(dirname(file), { recursive: true });
      made.add(dirname(file));
      await (Buffer.isBuffer(content) ? writeFile(file, content) : copyFile(content.path, file));
    }
  });

/** Writes a ZIP, whose files have the time `at`, where the path ends in .zip. Any other path becomes a folder. */
export const saveZipOrFolder = (path: string, entries: AsyncIterable<ZipEntry>, temp: TempDir, at: Date) =>
  /\.zip$/i.test(path) ? saveFile(path, zipStream(entries, temp, at)) : saveFolder(path, entries);
