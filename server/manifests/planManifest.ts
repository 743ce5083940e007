import { cellReader, columnKey, findColumns, type Columns } from './columns.ts';
import type { DateContext } from './dates.ts';
import { readCategory, readFileName, readImageNames, readOptionalFields } from './fields.ts';
import type { Folder } from './folder.ts';
import { checkLimit, MAX_ROWS } from './limits.ts';
import { PlanError, quoted, quotedList, RowProblem } from './plan.ts';
import type { ManifestRow, PlanContext, PlannedRow } from './plan.ts';
import { readManifest } from './readManifest.ts';

const ORDER_NAMES = { dmy: 'day first', mdy: 'month first', ymd: 'year first' };

/** Turns each row into a recording to import, or an error. Its paths start at the subfolder `from`. */
export async function planManifest(path: string, folder: Folder, from: string, context: PlanContext) {
  const rows = await readManifest(path, context);
  checkLimit(rows.length, MAX_ROWS, 'rows in the manifest');
  if (rows.length === 0) context.notes.add('The manifest has no rows.');
  const hasCategory = checkColumns(rows, context).category !== undefined;
  const watchOrder = dateOrderWatcher();
  const readCells = cellReader(context);

  return rows.map((row): PlannedRow => {
    if ('error' in row) return row;
    const { line } = row;
    const cells = readCells(row);
    let file = '';
    try {
      const written = readFileName(cells.known.file);
      file = written.trim();
      const audio = folder.find(written, from);
      file = audio.file;
      const images = readImageNames(cells.known.images).map((name) => folder.find(name, from).path);
      const category = hasCategory ? readCategory(cells.known.category, context) : folder.categoryOf(file);
      const fields = readOptionalFields(cells, { ...context, onOrder: watchOrder(line) });
      return { line, file, path: audio.path, images, fields: { category, ...fields } };
    } catch (error) {
      if (error instanceof RowProblem) return { line, file, error: error.message };
      throw error;
    }
  });
}

/** Refuses a --column that the manifest lacks, and notes where the file and the category are read from. */
function checkColumns(rows: ManifestRow[], context: PlanContext): Columns {
  const headers = new Set(rows.map((row) => ('names' in row ? row.names : [])));
  const names = [...new Set([...headers].flat())];
  if (names.length === 0) return {};
  for (const [field, header] of Object.entries(context.column ?? {})) {
    if (!header || names.map(columnKey).includes(columnKey(header))) continue;
    throw new PlanError(`--column ${field}=${header}: the columns are ${quotedList(names)}.`);
  }

  const columns = findColumns(names, context);
  const others = names.filter((_, column) => !Object.values(columns).includes(column));
  const runnersUp = findColumns(others, {});
  for (const field of ['file', 'category'] as const) {
    const [chosen, other] = [names[columns[field] ?? -1], others[runnersUp[field] ?? -1]];
    if (chosen && other)
      context.notes.add(`Took the ${field} from ${quoted(chosen)}; ${quoted(other)} is metadata.`);
  }
  if (columns.category !== undefined) return columns;
  const advice =
    others.length > 0 ? ` To use one of ${quotedList(others)}, pass --column category=HEADER.` : '';
  context.notes.add(`With no category column, the folder of each file is its category.${advice}`);
  return columns;
}

/** Refuses a column that has both 14/03/2026 and 3/14/2026, because no date in it can be trusted. */
function dateOrderWatcher(): (line: number) => DateContext['onOrder'] {
  let first: { order: string; example: string } | undefined;
  return (line) => (order, written) => {
    const example = `${ORDER_NAMES[order]} on line ${line} (${quoted(written)})`;
    first ??= { order, example };
    if (order === first.order) return;
    const advice =
      'Write the dates as ISO (YYYY-MM-DD), or pass --date-order to import the rows that fit it.';
    throw new PlanError(`submitted_at mixes ${first.example} with ${example}. ${advice}`);
  };
}
