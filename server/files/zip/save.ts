import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { copyFile, mkdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { hasCode, messageOf, Refusal } from '../../errors.ts';
import type { ZipEntry } from './write.ts';

const isEmptyFolder = (path: string) =>
  existsSync(path) && statSync(path).isDirectory() && !readdirSync(path).length;

/**
 * Written aside and renamed, so that what has the name asked for is always whole. Nothing is overwritten.
 * With `fill`, `path` is an empty folder, which stays in place: it may be a mount, or where the user's shell is.
 */
async function wholeOrNothing(path: string, fill: boolean, write: (draft: string) => Promise<void>) {
  if (!fill && existsSync(path))
    throw new Refusal('conflict', `${path} already exists. Choose another name.`);
  const partial = `${randomUUID().slice(0, 8)}.partial`;
  const draft = fill ? join(path, partial) : `${path}.${partial}`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await write(draft);
    if (!fill) return await rename(draft, path);
    for (const name of readdirSync(draft)) await rename(join(draft, name), join(path, name));
    await rmdir(draft);
  } catch (error) {
    await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    if (!hasCode(error, 'EACCES', 'EROFS', 'ENOTDIR', 'EEXIST', 'EPERM', 'EBUSY', 'ENOSPC')) throw error;
    throw new Refusal('invalid', `Cannot write ${path}: ${messageOf(error)}`);
  }
}

export const saveFile = (
  path: string,
  chunks: AsyncIterable<Buffer>,
  options: { mode?: number; flush?: boolean } = {},
) =>
  wholeOrNothing(path, false, (draft) =>
    pipeline(chunks, createWriteStream(draft, { ...options, highWaterMark: 2 ** 22 })),
  );

export const saveFolder = (path: string, entries: AsyncIterable<ZipEntry>) =>
  wholeOrNothing(path, isEmptyFolder(path), async (draft) => {
    const made = new Set<string>();
    for await (const { name, content } of entries) {
      const file = join(draft, name);
      if (!made.has(dirname(file))) await mkdir(dirname(file), { recursive: true });
      made.add(dirname(file));
      await (Buffer.isBuffer(content) ? writeFile(file, content) : copyFile(content.path, file));
    }
  });
