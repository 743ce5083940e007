import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { basename, isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { MAX_PATH_LENGTH } from './limits.ts';
import { PlanError, quoted, RowProblem } from './plan.ts';

type Target = { path: string; kind: 'file' | 'folder' | 'outside' | 'other' };
type Listing = { exact: Map<string, Dirent>; folded: Map<string, Dirent[]> };

const fold = (name: string) => name.toLowerCase().normalize('NFC');
const leaves = (path: string) => path === '..' || path.startsWith(`..${sep}`) || isAbsolute(path);
export const causeOf = (error: unknown) => (error as NodeJS.ErrnoException).code ?? String(error);

/** The folder being imported: finds files as people write their names, and never looks outside. */
export class Folder {
  readonly root: string;
  readonly #real: string;
  readonly #listings = new Map<string, Listing>();

  constructor(dir: string) {
    this.root = resolve(dir);
    try {
      this.#real = realpathSync(this.root);
      this.#list(this.root);
    } catch (error) {
      const code = causeOf(error);
      if (code === 'ENOENT') throw new PlanError(`There is no folder ${dir}.`);
      throw new PlanError(code === 'ENOTDIR' ? `${dir} is not a folder.` : `Cannot read ${dir} (${code}).`);
    }
  }

  categoryOf(file: string): string {
    return file.split('/').at(-2) ?? basename(this.root).normalize('NFC');
  }

  /** What an entry is once links are followed. */
  inspect(parent: string, entry: Dirent): Target {
    const path = parent.endsWith(sep) ? parent + entry.name : parent + sep + entry.name;
    let found: Pick<Dirent, 'isFile' | 'isDirectory'> = entry;
    if (entry.isSymbolicLink()) {
      try {
        if (leaves(relative(this.#real, realpathSync(path)))) return { path, kind: 'outside' };
        found = statSync(path);
      } catch {
        return { path, kind: 'other' };
      }
    }
    return { path, kind: found.isFile() ? 'file' : found.isDirectory() ? 'folder' : 'other' };
  }

  find(written: string): { path: string; file: string } {
    const problem = (cause: string) => new RowProblem(`${quoted(written)} ${cause}.`);
    if (written.length > MAX_PATH_LENGTH) throw problem('is too long for a path');
    const parts = this.#partsOf(written);
    if (!parts) throw problem('is outside the import folder; write a path relative to it');

    let target: Target = { path: this.root, kind: 'folder' };
    const names: string[] = [];
    for (const part of parts) {
      let matches: Dirent[];
      try {
        matches = target.kind === 'folder' ? this.#match(target.path, part) : [];
      } catch (error) {
        throw problem(`is in a folder that cannot be read (${causeOf(error)})`);
      }
      const [entry] = matches;
      if (!entry) throw problem('was not found in the import folder');
      if (matches.length > 1) throw problem('matches several names; write it exactly as on disk');
      target = this.inspect(target.path, entry);
      if (target.kind === 'outside') throw problem('is a link to outside the import folder');
      names.push(entry.name);
    }
    if (target.kind !== 'file') throw problem(target.kind === 'folder' ? 'is a folder' : 'is not a file');
    return { path: target.path, file: names.join('/').normalize('NFC') };
  }

  #partsOf(written: string): string[] | undefined {
    const path = posix.normalize(written.replaceAll('\\', '/'));
    if (/^(\/|[a-z]:\/)/i.test(path)) {
      if (!isAbsolute(path)) return undefined;
      const roots = [this.root, this.#real].map((root) => root.normalize('NFC'));
      const inside = roots.map((root) => relative(root, path.normalize('NFC'))).find((rest) => !leaves(rest));
      if (inside === undefined) return undefined;
      // The names are taken from the path as written, since both Unicode forms may exist on disk.
      return inside ? path.split('/').filter(Boolean).slice(-inside.split(sep).length) : [];
    }
    const parts = path.split('/').filter((part) => part && part !== '.');
    return parts[0] === '..' ? undefined : parts;
  }

  #match(parent: string, name: string): Dirent[] {
    const listing = this.#list(parent);
    const exact = listing.exact.get(name);
    if (exact) return [exact];
    const alike = listing.folded.get(fold(name)) ?? [];
    const sameCase = alike.filter((entry) => entry.name.normalize('NFC') === name.normalize('NFC'));
    return sameCase.length > 0 ? sameCase : alike;
  }

  #list(path: string): Listing {
    let listing = this.#listings.get(path);
    if (listing) return listing;
    listing = { exact: new Map(), folded: new Map() };
    for (const entry of readdirSync(path, { withFileTypes: true })) {
      listing.exact.set(entry.name, entry);
      const key = fold(entry.name);
      const alike = listing.folded.get(key);
      if (alike) alike.push(entry);
      else listing.folded.set(key, [entry]);
    }
    this.#listings.set(path, listing);
    return listing;
  }
}
