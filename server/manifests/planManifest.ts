import { setImmediate } from 'node:timers/promises';
import { chunk } from 'es-toolkit';
import { adviceFor, withAdvice } from './advice.ts';
import { findColumns, NoFileColumn, sortCells, type Columns } from './columns.ts';
import { readCategory, readFileName, readImageNames, readOptionalFields } from './fields.ts';
import type { Folder } from './folder.ts';
import { checkLimit, MissingFile, quoted, quotedList, refusal, RowProblem } from './plan.ts';
import type { ManifestRow, PlanContext, PlannedRow } from './plan.ts';
import { readManifest } from './readManifest.ts';

const ROWS_BETWEEN_PAUSES = 1000;

/** Turns each row into a recording to import, or an error. Its paths start at the subfolder `from`. */
export async function planManifest(
  manifest: string | Buffer,
  folder: Folder,
  from: string,
  context: PlanContext,
) {
  const rows = await readManifest(manifest, context);
  checkLimit(rows.length, 'rows');
  if (rows.length === 0) context.notes.add('The manifest has no rows.');
  const hasCategory = checkColumns(rows, context).category !== undefined;
  const find = (written: string) => folder.find(written, from, context);
  const orders = new Map<string, string>();

  function planRow(row: ManifestRow): PlannedRow {
    const { line } = row;
    const cells = sortCells(row, context);
    let file = typeof cells.known.file === 'string' ? cells.known.file.trim() : '';
    let isFound = false;
    if (row.error) return { line, file, error: row.error };
    try {
      const audio = find(readFileName(cells.known.file));
      [file, isFound] = [audio.file, true];
      const images = readImageNames(cells.known.images).map((name) => find(name).path);
      const category = hasCategory ? readCategory(cells.known.category, context) : folder.categoryOf(file);
      const fields = readOptionalFields(cells, { ...context, line, orders });
      return { line, file, path: audio.path, images, fields: { category, ...fields } };
    } catch (error) {
      if (error instanceof MissingFile && !isFound)
        return { line, file, error: error.message, isMissing: true };
      if (error instanceof RowProblem) return { line, file, error: error.message };
      throw error;
    }
  }

  // A server that previews a delivery has other requests to answer meanwhile.
  const planned: PlannedRow[] = [];
  for (const some of chunk(rows, ROWS_BETWEEN_PAUSES))
    planned.push(...(await setImmediate(some)).map(planRow));
  if (orders.size <= 1) return planned;
  // In a column that has both 14/03/2026 and 3/14/2026, no date can be trusted.
  const advice = `Write the dates as ISO (YYYY-MM-DD), or ${adviceFor(context).chooseDateOrder()} to import the rows that fit it.`;
  throw refusal(`submitted_at mixes ${[...orders.values()].join(' with ')}. ${advice}`);
}

/** Refuses a manifest that lacks a needed column, and notes where the file and the category are read from. */
function checkColumns(rows: ManifestRow[], context: PlanContext): Columns {
  const headers = new Set(rows.map(({ names }) => names));
  const names = [...new Set([...headers].flat())];
  if (names.length === 0) return {};
  const columns = findColumns(names, context);
  if (columns.file === undefined) throw new NoFileColumn(names, context);
  for (const [field, header] of Object.entries(context.column ?? {}))
    if (header && !(field in columns))
      throw refusal(`--column ${field}=${header}: the columns are ${quotedList(names)}.`);

  const others = names.filter((_, column) => !Object.values(columns).includes(column));
  const runnersUp = findColumns(others, {});
  for (const field of ['file', 'category'] as const) {
    const [chosen, other] = [names[columns[field] ?? -1], others[runnersUp[field] ?? -1]];
    if (chosen && other)
      context.notes.add(`Took the ${field} from ${quoted(chosen)}; ${quoted(other)} is metadata.`);
  }
  if (columns.category !== undefined) return columns;
  const advice =
    others.length > 0 ? adviceFor(context).chooseCategoryColumn?.(quotedList(others)) : undefined;
  context.notes.add(withAdvice('With no category column, the folder of each file is its category.', advice));
  return columns;
}
