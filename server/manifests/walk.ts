import { createReadStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import { attempt } from 'es-toolkit';
import { readChunkSync } from 'read-chunk';
import { hasAudioExtension, signatureBytes, startsLikeAudio } from '#contract/audioFiles';
import type { ArchivedFile } from '../files/archive.ts';
import { quoted, refusal } from './plan.ts';

export interface FolderEntry {
  /** The path inside the import folder, with forward slashes. */
  file: string;
  /** Where the file is on disk, or else in its archive. */
  path: string;
  /** Why the entry cannot be imported, as the end of a sentence about it. */
  problem?: string;
  /** This is known beforehand for a file in an archive. */
  isAudio?: boolean;
}

/** What an import folder holds, whether it is on disk or in an archive. */
export interface Contents {
  name: string;
  /** The folder on disk. An archive has none. */
  root?: string;
  entries: FolderEntry[];
  open(path: string): Pick<ArchivedFile, 'size' | 'offset' | 'content'>;
}

export const isClutter = (name: string) => /^(\.|(__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);

export const leadsOutside = (path: string) => /^\.\.([\\/]|$)/.test(path) || isAbsolute(path);

export const openOnDisk: Contents['open'] = (path) => ({
  size: statSync(path).size,
  offset: 0,
  content: () => createReadStream(path),
});

export function contentsOnDisk(dir: string, notes: Set<string>): Contents {
  const root = resolve(dir);
  return { name: basename(root), root, entries: walkFolder(root, notes), open: openOnDisk };
}

/** Lists everything under a folder but hidden files, in the same order on every system. */
function walkFolder(root: string, notes: Set<string>, inside = ''): FolderEntry[] {
  const folder = join(root, inside);
  const [error, entries] = attempt(() => readdirSync(folder, { withFileTypes: true }));
  if (!entries) {
    const { code } = error as NodeJS.ErrnoException;
    if (inside) return [{ file: inside, path: folder, problem: `is a folder that cannot be read (${code})` }];
    if (code === 'ENOENT') throw refusal(`There is no folder ${root}.`);
    throw refusal(
      code === 'ENOTDIR' ? `${root} is not a folder or a ZIP.` : `Cannot read ${root} (${code}).`,
    );
  }
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const file = inside + entry.name;
    const path = join(folder, entry.name);
    if (isClutter(entry.name)) return [];
    if (entry.isDirectory()) return walkFolder(root, notes, `${file}/`);
    const problem = entry.isFile() ? undefined : problemWith(path, root);
    // A link to a folder could loop. If its target is inside, that is walked under its own name.
    if (problem && !hasAudioExtension(file) && entry.isSymbolicLink()) {
      notes.add(`Did not follow the link ${quoted(file)}.`);
      return [];
    }
    return [{ file, path, problem }];
  });
}

/** Follows links, and says why the path is not a file inside the import folder. */
export function problemWith(path: string, root: string): string | undefined {
  const [, target] = attempt(() => realpathSync(path));
  if (target && leadsOutside(relative(realpathSync(root), target)))
    return 'is a link to outside the import folder';
  return target && statSync(target).isFile() ? undefined : 'is not a file';
}

/** A file with an audio extension counts whatever it holds, so that a broken one is reported. */
export function isAudio({ file, path, problem, isAudio }: FolderEntry): boolean {
  if (isAudio !== undefined) return isAudio;
  if (hasAudioExtension(file)) return true;
  if (problem) return false;
  const [, start] = attempt(() => readChunkSync(path, { length: signatureBytes }));
  return start !== null && startsLikeAudio(start);
}
