import { readdirSync, type Dirent } from 'node:fs';
import { causeOf, type Folder } from './folder.ts';
import { checkLimit, MAX_ROWS } from './limits.ts';
import { quoted, type PlannedRow } from './plan.ts';

const AUDIO = /\.(wav|mp3|ogg|oga|aac|flac|m4a|webm|opus|mp4|aiff?|caf|amr|3gp|rf64|bwf)$/i;
const CLUTTER = /^(\.|(__MACOSX|Thumbs\.db|desktop\.ini)$)/i;

export const isAudioName = (name: string) => AUDIO.test(name);

// By code unit, so that the order is the same in every locale.
const byName = (a: Dirent, b: Dirent) => (a.name < b.name ? -1 : 1);

/** Every audio file under the folder, with the folder that holds it as its category. */
export function walkFolder(folder: Folder, notes: Set<string>): PlannedRow[] {
  const rows: PlannedRow[] = [];
  const others: string[] = [];

  function visit(parent: string, prefix: string): void {
    let entries: Dirent[];
    try {
      entries = readdirSync(parent, { withFileTypes: true });
    } catch (error) {
      rows.push({ line: null, file: prefix, error: `The folder cannot be read (${causeOf(error)}).` });
      return;
    }
    for (const entry of entries.sort(byName)) {
      if (CLUTTER.test(entry.name)) continue;
      const file = prefix + entry.name.normalize('NFC');
      const { path, kind } = folder.inspect(parent, entry);
      if (entry.isDirectory()) visit(path, `${file}/`);
      // A linked folder inside is walked under its own name; following the link could loop.
      else if (kind === 'folder') notes.add(`Did not follow the link ${quoted(file)}.`);
      else if (!isAudioName(file)) {
        if (kind === 'outside') notes.add(`Did not follow the link ${quoted(file)} out of the folder.`);
        else others.push(file);
      } else if (kind === 'file') {
        rows.push({ line: null, file, path, images: [], fields: { category: folder.categoryOf(file) } });
      } else {
        const cause = kind === 'outside' ? 'is a link to outside the import folder' : 'is not a file';
        rows.push({ line: null, file, error: `${quoted(file)} ${cause}.` });
      }
      checkLimit(rows.length, MAX_ROWS, 'audio files');
    }
  }

  visit(folder.root, '');
  if (others.length > 0) {
    const count = others.length === 1 ? '1 file that is' : `${others.length} files that are`;
    const examples = others.slice(0, 3).map(quoted).join(', ');
    notes.add(`Skipped ${count} not audio: ${examples}${others.length > 3 ? ', …' : '.'}`);
  }
  if (rows.length === 0) notes.add('The folder holds no audio files.');
  return rows;
}
