import { countBy, maxBy } from 'es-toolkit';
import { hasAudioExtension } from '#contract/audioFiles';
import { columnKey, layoutOf, type Columns } from './columns.ts';
import { checkLimit, LIMITS, quoted, refusal, type ManifestRow, type PlanContext } from './plan.ts';

/** The header is among this many rows at the top, which allows for 100 lines of titles. */
export const HEADER_ROWS = 101;

/** A row of a CSV file or of a sheet that is not blank. */
export type Row = { line: number; cells: string[] };

export interface Header extends Row {
  columns: Columns;
  keyColumn: number;
  /** Grows with the number of known columns, and then with the number of all columns. */
  score: number;
}

/** Counts the cells up to the last one that is filled. */
export const usedWidth = (cells: string[]) => cells.findLastIndex((cell) => cell.trim()) + 1;

export const namesAudio = (cell = '') => hasAudioExtension(cell.trim());

/** Finds the row that names the most known columns, above the first row that names a recording. */
export function findHeader(rows: Row[], context: PlanContext): Header | undefined {
  const layout = layoutOf(context);
  let best: Header | undefined;
  for (const row of rows.slice(0, HEADER_ROWS)) {
    const isData = row.cells.some(namesAudio);
    if (isData && best) break;
    const columns = layout.findColumns(row.cells, context);
    const keyColumn = layout.keyColumn(columns);
    const score = Object.keys(columns).length * LIMITS.columns + usedWidth(row.cells);
    if (isData || keyColumn === undefined || score <= (best?.score ?? 0)) continue;
    best = { ...row, columns, keyColumn, score };
  }
  return best;
}

/** Gives the rows below the header their column names, and drops comments and repeated headers. */
export function rowsUnder(header: Header, table: Row[], { notes }: PlanContext): ManifestRow[] {
  if (header.line > 1) notes.add(`Skipped what is above the header on line ${header.line}.`);
  const names = columnNames(header);
  const body = table.filter(({ line, cells }) => line > header.line && !repeatsHeader(cells, header));
  const rows = body.filter(({ cells }) => !isComment(cells));
  if (rows.length < body.length) notes.add('Skipped comment lines that start with #.');
  const rowsOfLength = countBy(rows, ({ cells }) => cells.length);
  const [usualLength] = maxBy(Object.entries(rowsOfLength), ([, count]) => count) ?? [];

  return rows.map(({ line, cells }) => {
    // The file's name is not trimmed, because it may start with a space on disk too.
    const values = cells.map((cell, column) => (column === header.keyColumn ? cell : cell.trim()));
    // Extra empty cells are padding only if other lines have them too. In `0,87,` a comma shifted the row.
    const isPadded = cells.length === header.cells.length || cells.length === Number(usualLength);
    if ((isPadded ? usedWidth(cells) : cells.length) > names.length) {
      const cause = `The row has ${cells.length} cells, but the header names ${names.length}.`;
      return { line, names, values, error: `${cause} Put quotes around a value that holds the separator.` };
    }
    if (cells.length < names.length)
      notes.add('Some rows are shorter than the header. Their last cells were read as empty.');
    return { line, names, values };
  });
}

/** Unnamed and repeated columns are told apart by their position, so that no value overwrites another. */
function columnNames({ line, cells, columns }: Header): string[] {
  const written = cells.slice(0, usedWidth(cells)).map((cell) => cell.trim());
  checkLimit(written.length, 'columns');
  const keys = written.map(columnKey);
  for (const column of Object.values(columns)) {
    const again = written[keys.indexOf(keys[column] ?? '', column + 1)];
    if (again) throw refusal(`The header on line ${line} has the column ${quoted(again)} twice. Remove one.`);
  }
  return written.map((name, column) => {
    if (!name) return `column ${column + 1}`;
    return written.indexOf(name) < column ? `${name} (column ${column + 1})` : name;
  });
}

const repeatsHeader = (cells: string[], header: Header) =>
  header.cells.every((name, column) => columnKey(name) === columnKey(cells[column] ?? ''));

function isComment(cells: string[]): boolean {
  const first = cells[0]?.trim() ?? '';
  if (!first.startsWith('#') || cells.some(namesAudio)) return false;
  return first.startsWith('# ') || usedWidth(cells) === 1;
}
