import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { groupBy } from 'es-toolkit';
import { hasAudioExtension } from '#contract/audioFiles';
import { adviceFor, withAdvice } from './advice.ts';
import { checkLimit, MissingFile, quoted, quotedList, RowProblem, type PlanContext } from './plan.ts';
import { leadsOutside, problemWith, type Contents, type FolderEntry } from './walk.ts';

const MAX_PATH_LENGTH = 4096;
const FOUND_ELSEWHERE = 'Some files were found in another folder or with another extension.';

const compose = (path: string) => path.normalize('NFC');
const ignoreSpaces = (path: string) => compose(path.trim().replace(/\s*\/\s*/g, '/'));
const ignoreCase = (path: string) => ignoreSpaces(path.toLowerCase());
const ignoreExtension = (path: string) =>
  ignoreCase(hasAudioExtension(path) ? path.replace(/\.\w+$/, '') : path);

// The slash keeps a name such as `constructor` from being taken for a property of the index.
const pathKey = (path: string) => `/${ignoreExtension(path)}`;
const nameKey = (path: string) => pathKey(basename(path));

/** The folder being imported. It finds files as people write their names, and never outside itself. */
export class Folder {
  readonly name: string;
  readonly root: string | undefined;
  readonly open: Contents['open'];
  readonly entries: FolderEntry[];
  readonly #byPath: Record<string, FolderEntry[]>;
  readonly #byName: Record<string, FolderEntry[]>;
  readonly #folders: Set<string>;

  constructor({ name, root, entries, open }: Contents) {
    this.name = name;
    this.root = root;
    this.entries = entries;
    this.open = open;
    // A recording is known by its path, and macOS and Linux store accents differently. Composing them keeps
    // a copied folder from being imported twice. Where the disk has both forms, each keeps its own.
    const onDisk = new Set(this.entries.map(({ file }) => file));
    for (const entry of this.entries) if (!onDisk.has(compose(entry.file))) entry.file = compose(entry.file);
    this.#byPath = groupBy(this.entries, ({ file }) => pathKey(file));
    this.#byName = groupBy(this.entries, ({ file }) => nameKey(file));
    this.#folders = new Set(this.entries.map(({ file }) => posix.dirname(file)));
  }

  categoryOf(file: string): string {
    return compose(file.split('/').at(-2) ?? this.name);
  }

  async readTable(path: string): Promise<Buffer> {
    const file = this.open(path);
    checkLimit(file.size / 2 ** 20, 'MB');
    return buffer(file.content());
  }

  /** Finds the one file that a manifest means. Its paths start at the subfolder `from`. */
  find(written: string, from: string, context: PlanContext): FolderEntry {
    const problem = (cause: string) => new RowProblem(`${quoted(written.trim())} ${cause}.`);
    if (written.length > MAX_PATH_LENGTH) throw problem('is too long for a path');
    const path = written.replaceAll('\\', '/');
    const wanted = isAbsolute(path.trim()) ? this.#relativeToRoot(path.trim()) : posix.join(from, path);
    // An absolute path whose folder does not exist was written on another machine, and may still be matched.
    if (leadsOutside(wanted.trim()) && (!isAbsolute(wanted) || (this.root && existsSync(dirname(wanted)))))
      throw problem('is outside the import folder; write a path relative to it');

    const matches = this.#matchesOf(wanted, from);
    const [entry] = matches;
    if (!entry)
      throw new MissingFile(problem(`was not found in the ${this.root ? 'import folder' : 'batch'}`).message);
    if (matches.length > 1) {
      const files = matches.map(({ file }) => file);
      throw problem(`matches several files: ${quotedList(files, 3)}. Write its exact path`);
    }
    if (entry.problem) throw problem(entry.problem);
    if (ignoreCase(entry.file) !== ignoreCase(wanted))
      context.notes.add(withAdvice(FOUND_ELSEWHERE, adviceFor(context).seeFoundFiles));
    return entry;
  }

  /** A path outside the folder stays absolute. */
  #relativeToRoot(path: string): string {
    if (!this.root) return posix.normalize(path);
    const rests = [this.root, realpathSync(this.root)].map((root) => relative(compose(root), compose(path)));
    const inside = rests.find((rest) => !leadsOutside(rest));
    return inside?.split(sep).join('/') ?? posix.normalize(path);
  }

  /** Tries the path as it is written, and then ever looser readings of it. */
  #matchesOf(wanted: string, from: string): FolderEntry[] {
    const atPath = (path: string) => closestTo(path, this.#byPath[pathKey(path)] ?? []);
    const matches = isAbsolute(wanted) ? [] : atPath(wanted);
    if (matches.length > 0) return matches;

    // The walk leaves out hidden files and linked folders, but a manifest may name them.
    const { root } = this;
    const path = root && resolve(root, wanted);
    if (root && path && existsSync(path) && !statSync(path).isDirectory())
      return [{ file: compose(wanted), path, problem: problemWith(path, root) }];
    const folderExists = path ? existsSync(dirname(path)) : this.#folders.has(posix.dirname(wanted));

    // The path may have been written from further up, as in /home/ann/clips/dogs/1.wav for dogs/1.wav.
    const names = wanted.split('/').filter(Boolean);
    const isInWrittenFolder = ({ file }: FolderEntry) =>
      ignoreCase(this.categoryOf(file)) === ignoreCase(names.at(-2) ?? '');
    for (let start = 1; start < names.length && !folderExists; start++) {
      const below = atPath(posix.join(from, ...names.slice(start))).filter(isInWrittenFolder);
      if (below.length > 0) return below;
    }

    // The file may lie deeper, but inside every folder that is written: dogs/1.wav is never cats/1.wav.
    const folders = ignoreCase(wanted).split('/').slice(0, -1);
    const namesakes = this.#byName[nameKey(wanted)] ?? [];
    const deeper = namesakes.filter(({ file }) =>
      folders.every((name) => `/${ignoreCase(file)}`.includes(`/${name}/`)),
    );
    return closestTo(basename(wanted), deeper);
  }
}

/** Keeps the entries that differ least: in Unicode form, then in spaces, in letter case and in extension. */
function closestTo(wanted: string, entries: FolderEntry[]): FolderEntry[] {
  if (entries.length < 2) return entries;
  for (const spell of [String, compose, ignoreSpaces, ignoreCase]) {
    const matches = entries.filter(({ file }) => `/${spell(file)}`.endsWith(`/${spell(wanted)}`));
    if (matches.length > 0) return matches;
  }
  return entries;
}
