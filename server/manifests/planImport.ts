import { columnMapper } from './columns.ts';
import type { DateContext } from './dates.ts';
import { readFields, readImageNames, readText } from './fields.ts';
import { Folder } from './folder.ts';
import { looksLikeJson, readJsonRows } from './jsonRows.ts';
import { readManifestText } from './manifestText.ts';
import { PlanError, quoted, RowProblem } from './plan.ts';
import type { ImportPlan, PlannedRow, PlanOptions } from './plan.ts';
import { readTableRows } from './tableRows.ts';
import { walkFolder } from './walk.ts';

/** Says what importing a folder would do, row by row. It opens no audio and changes nothing. */
export async function planImport(dir: string, options: PlanOptions = {}): Promise<ImportPlan> {
  const { manifest, dateOrder, timeZone } = options;
  checkTimeZone(timeZone);
  const folder = new Folder(dir);
  const notes = new Set<string>();
  const rows =
    manifest === undefined
      ? walkFolder(folder, notes)
      : planManifest(await readManifestText(manifest, notes), folder, { dateOrder, timeZone, notes });
  return { rows, notes: [...notes] };
}

function checkTimeZone(timeZone: string | undefined): void {
  if (timeZone === undefined) return;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new PlanError(`${quoted(timeZone)} is not a time zone. Use a name such as Europe/Berlin.`);
  }
}

function planManifest(text: string, folder: Folder, context: DateContext): PlannedRow[] {
  const { notes } = context;
  const mapColumns = columnMapper(notes);
  const written = looksLikeJson(text) ? readJsonRows(text) : readTableRows(text, notes);
  if (written.length === 0) notes.add('The manifest has no rows.');

  return written.map((row): PlannedRow => {
    if ('error' in row) return row;
    let file = '';
    try {
      const columns = mapColumns(row.cells);
      file = readText(columns.known.file, 'file') ?? '';
      if (!file) throw new RowProblem('The row names no file.');
      const audio = folder.find(file);
      file = audio.file;
      const images = readImageNames(columns.known.images).map((name) => folder.find(name).path);
      const fields = readFields(columns, folder.categoryOf(file), context);
      return { line: row.line, file, path: audio.path, images, fields };
    } catch (error) {
      if (error instanceof RowProblem) return { line: row.line, file, error: error.message };
      throw error;
    }
  });
}
