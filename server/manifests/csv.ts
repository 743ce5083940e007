import { parse, type Options } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit';
import { layoutOf } from './columns.ts';
import { checkLimit, LIMITS, refusal, type ManifestRow, type PlanContext } from './plan.ts';
import { findHeader, HEADER_ROWS, namesAudio, rowsUnder, usedWidth, type Header, type Row } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const EXCEL_SEPARATOR_LINE = /^\s*"?sep=([^"\n])"?[ \t,;]*\n/i;
const HEADER_SEARCH_LENGTH = 1 << 20;

/** Reads a table with any of the usual separators. */
export function readCsv(text: string, context: PlanContext): ManifestRow[] {
  const header = headerWithBestSeparator(text, context);
  const { delimiter } = header;
  checkLimit(countRows(text) - HEADER_ROWS, 'rows');

  // The titles are left out, because the parser is slow on rows of another length than its first.
  const options = { delimiter, from_line: header.line };
  const { rows, unclosedLine } = parseTable(text, options);
  const badLine = rows.find((row) => swallowsRows(row, header, delimiter))?.line ?? unclosedLine;
  if (badLine === undefined) return rowsUnder(header, rows, context);
  if (delimiter === ',' || delimiter === ';') {
    const advice = 'Close it, and write a quote inside a quoted cell as "".';
    throw refusal(`A quote opens on line ${badLine} of the manifest and is not closed. ${advice}`);
  }
  // Programs that separate with tabs or pipes often do no quoting at all.
  context.notes.add(`Line ${badLine} has an unclosed quote, so quotes inside cells were read as text.`);
  return rowsUnder(header, parseTable(text, { ...options, quote: false }).rows, context);
}

/** Counts the filled lines outside quotes, so that too many rows are refused without parsing them. */
const countRows = (text: string) => text.replace(/"[^"]*"/g, '""').match(/[^\s,;|].*/g)?.length ?? 0;

function headerWithBestSeparator(text: string, context: PlanContext) {
  const start = text.slice(0, HEADER_SEARCH_LENGTH);
  const declared = EXCEL_SEPARATOR_LINE.exec(start)?.slice(1) ?? [];
  const headers = [...declared, ...SEPARATORS].flatMap((delimiter) => {
    const header = findHeader(parseTable(start, { delimiter, to: HEADER_ROWS }).rows, context);
    return header ? [{ ...header, delimiter }] : [];
  });
  const best = maxBy(headers, ({ score }) => score);
  if (!best) throw layoutOf(context).noHeader(start.trim().split(/\n+/, 2), context);
  return best;
}

/** Splits text into rows, and gives the line of a quote that is still open at its end. */
function parseTable(text: string, options: Options & { delimiter: string }) {
  const rows: Row[] = [];
  let cellCount = 0;
  let unclosedLine: number | undefined;
  // The parser says where a record ends. The next one starts after that, and after any blank lines.
  let previous = { lines: 0, empty_lines: 0 };
  const startLine = (emptyLines: number) => previous.lines + 1 + emptyLines - previous.empty_lines;
  parse(text, {
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    // A quote after a space opens a cell only with `ltrim`. Otherwise spaces are kept, for file names.
    ltrim: /[^\S\n]"/.test(text),
    ignore_last_delimiters: LIMITS.columns + 1,
    skip_records_with_error: true,
    ...options,
    on_skip: (error) => void (unclosedLine = startLine(Number(error?.empty_lines))),
    on_record(record, info) {
      const line = startLine(info.empty_lines);
      previous = info;
      // Cells past the limit arrive joined into one, which holds only separators if they are all empty.
      if (!record[LIMITS.columns]?.replaceAll(options.delimiter, '')) record.splice(LIMITS.columns);
      // The parser leaves the quotes on a cell if spaces follow them, or if quoting is off.
      const quotedCell = options.quote === false ? /^"([^"]*)"\s*$/ : /^"(.*)"[ \t\u00a0]+$/s;
      const cells = record.map((cell) => cell.replace(quotedCell, '$1'));
      if (usedWidth(cells) > 0) rows.push({ line, cells });
      cellCount += cells.length;
      checkLimit(cellCount, 'cells');
      return null;
    },
  });
  return { rows, unclosedLine };
}

/** Two stray quotes on different lines make one well-formed cell of all the rows between them. */
function swallowsRows({ line, cells }: Row, header: Header, delimiter: string): boolean {
  if (line <= header.line || !cells.some((cell) => cell.includes('\n'))) return false;
  const { keyColumn } = header;
  const width = Math.min(usedWidth(header.cells), cells.length);
  const lines = cells.join(delimiter).replaceAll('"', '').split('\n');
  const laterRows = lines.slice(1).map((text) => text.split(delimiter));
  if (cells[keyColumn]?.includes('\n')) return true;
  if (namesAudio(cells[keyColumn]))
    return laterRows.some((row) => row.length >= width && namesAudio(row[keyColumn]));
  // Where files are named without an extension, only their shape shows that lines are rows.
  return laterRows.every((row) => row.length === width && /^\S+$/.test(row[keyColumn] ?? ''));
}
