import { parse, type Options } from 'csv-parse/sync';
import { NoFileColumn } from './columns.ts';
import { checkLimit, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, MAX_TITLE_LINES } from './limits.ts';
import { PlanError, type ManifestRow, type PlanContext } from './plan.ts';
import { findHeader, namesAudio, rowsUnder, usedWidth, type Header, type TableRow } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const EXCEL_SEPARATOR_LINE = /(?<=^\s*)"?sep=([^"\n])"?[ \t,;]*(?=\n)/i;
const HEADER_SEARCH_LENGTH = 1 << 20;

/** Reads a table with any of the usual separators. */
export function readCsv(written: string, context: PlanContext): ManifestRow[] {
  const declared = EXCEL_SEPARATOR_LINE.exec(written.slice(0, 100));
  const text = declared ? written.replace(declared[0], '') : written;
  const separators = declared?.[1] ? [declared[1], ...SEPARATORS] : SEPARATORS;
  const { header, delimiter } = chooseSeparator(text, separators, context);

  // Titles become blank lines, because the parser is slow on rows of another length than its first.
  const table = text.replace(new RegExp(`^([^\\n]*\\n){${header.line - 1}}`), '\n'.repeat(header.line - 1));

  const { rows, unclosedLine } = parseTable(table, delimiter);
  const badLine = rows.find((row) => swallowsRows(row, header, delimiter))?.line ?? unclosedLine;
  if (badLine === undefined) return rowsUnder(header, rows, context);
  if (delimiter === ',' || delimiter === ';') {
    const advice = 'Close it, and write a quote inside a quoted cell as "".';
    throw new PlanError(`A quote opens on line ${badLine} of the manifest and is not closed. ${advice}`);
  }
  // Programs that separate with tabs or pipes often do no quoting at all.
  context.notes.add(`Line ${badLine} has an unclosed quote, so quotes inside cells were read as text.`);
  return rowsUnder(header, parseTable(table, delimiter, { quote: false }).rows, context);
}

/** Chooses the separator that gives the best header. */
function chooseSeparator(text: string, separators: string[], context: PlanContext) {
  const start = text.slice(0, HEADER_SEARCH_LENGTH);
  const [best] = separators
    .flatMap((delimiter) => {
      const header = findHeader(parseTable(start, delimiter, { to: MAX_TITLE_LINES + 1 }).rows, context);
      return header ? [{ header, delimiter }] : [];
    })
    .sort((a, b) => b.header.score - a.header.score);
  if (!best) throw new NoFileColumn('column', start.trimStart().split(/\n+/, 2).filter(Boolean), context);
  return best;
}

/** Splits text into rows, and gives the line of a quote that is still open at its end. */
function parseTable(text: string, delimiter: string, options: Options = {}) {
  const rows: TableRow[] = [];
  let cellCount = 0;
  let unclosedLine: number | undefined;
  // The parser says where a record ends. The next one starts after that, and after any blank lines.
  let previous = { lines: 0, empty_lines: 0 };
  const startLine = (emptyLines: number) => previous.lines + 1 + emptyLines - previous.empty_lines;
  parse(text, {
    delimiter,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    // A quote after a space opens a cell only with `ltrim`. Otherwise spaces are kept, for file names.
    ltrim: /[^\S\n]"/.test(text),
    ignore_last_delimiters: MAX_COLUMNS + 1,
    skip_records_with_error: true,
    ...options,
    on_skip: (error) => void (unclosedLine = startLine(Number(error?.empty_lines))),
    on_record(record, info) {
      const line = startLine(info.empty_lines);
      previous = info;
      // Cells past the limit arrive joined into one, which holds only separators if they are all empty.
      if (!record[MAX_COLUMNS]?.replaceAll(delimiter, '')) record.splice(MAX_COLUMNS);
      // The parser leaves the quotes on a cell if spaces follow them, or if quoting is off.
      const quotedCell = options.quote === false ? /^"([^"]*)"\s*$/ : /^"(.*)"[ \t\u00a0]+$/s;
      const cells = record.map((cell) => cell.replace(quotedCell, '$1'));
      if (usedWidth(cells) > 0) rows.push({ line, cells });
      cellCount += cells.length;
      checkLimit(rows.length - MAX_TITLE_LINES - 1, MAX_ROWS, 'rows in the manifest');
      checkLimit(cellCount, MAX_CELLS, 'cells in the manifest');
      return null;
    },
  });
  return { rows, unclosedLine };
}

/** Two stray quotes on different lines make one well-formed cell of all the rows between them. */
function swallowsRows({ line, cells }: TableRow, header: Header, delimiter: string): boolean {
  if (line <= header.line || !cells.some((cell) => cell.includes('\n'))) return false;
  const { fileColumn } = header;
  const width = Math.min(usedWidth(header.cells), cells.length);
  const lines = cells.join(delimiter).replaceAll('"', '').split('\n');
  const laterRows = lines.slice(1).map((text) => text.split(delimiter));
  if (cells[fileColumn]?.includes('\n')) return true;
  if (namesAudio(cells[fileColumn]))
    return laterRows.some((row) => row.length >= width && namesAudio(row[fileColumn]));
  // Where files are named without an extension, only their shape shows that lines are rows.
  return laterRows.every((row) => row.length === width && /^\S+$/.test(row[fileColumn] ?? ''));
}
