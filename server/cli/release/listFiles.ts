import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../errors.ts';
import type { FolderEntry } from '../../manifests/walk.ts';

/** macOS keeps a file's attributes under its name with this before it. Such a file holds no audio. */
const ATTRIBUTES = /^\._/;

/**
 * Lists every file under a folder, in order of name. An import is careful about what it takes in, but a check must miss
 * nothing that a training script could read, so this also goes into hidden folders and follows links.
 */
export function* listFiles(path: string, file = '', parents: string[] = []): Generator<FolderEntry> {
  try {
    const found = statSync(path);
    if (!found.isDirectory())
      return yield { file, path, problem: found.isFile() ? undefined : 'it is not a file' };
    const real = realpathSync(path);
    // A link back to a folder above it would never end.
    if (parents.includes(real)) return;
    for (const name of readdirSync(path).sort())
      if (!ATTRIBUTES.test(name))
        yield* listFiles(join(path, name), file ? `${file}/${name}` : name, [...parents, real]);
  } catch (error) {
    yield { file, path, problem: messageOf(error) };
  }
}
