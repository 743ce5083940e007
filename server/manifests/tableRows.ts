import { columnKey } from './columns.ts';
import { findHeader, type Header } from './header.ts';
import { checkLimit, MAX_CELLS, MAX_ROWS } from './limits.ts';
import { PlanError, type ManifestRow } from './plan.ts';
import { endOfLine, readRecord, UNCLOSED_QUOTE, type TextRecord } from './records.ts';
import { isAudioName } from './walk.ts';

type NumberedRecord = TextRecord & { line: number };

const usedWidth = (cells: string[]) => cells.findLastIndex(Boolean) + 1;

/** The rows of a CSV or TSV manifest, under the names in its header. */
export function readTableRows(text: string, notes: Set<string>): ManifestRow[] {
  const header = findHeader(text, notes);
  const names = distinctNames(header.names.slice(0, usedWidth(header.names)));
  const records = readRecords(text, header, notes);
  const usual = commonestLength(records);

  return records.map(({ line, cells, problem }) => {
    // Empty cells at the end are padding only if other lines have them too: `0,87,` is a shifted row.
    const padded = cells.length === header.names.length || cells.length === usual;
    const fits = cells.length <= names.length || padded;
    if (!problem && fits && usedWidth(cells) <= names.length) {
      if (cells.length < names.length)
        notes.add('Some rows are shorter than the header. Their last cells were read as empty.');
      return { line, cells: names.map((name, column) => [name, cells[column] ?? '']) };
    }
    const error =
      problem ??
      `The row has ${cells.length} cells, but the header names ${names.length}. Put quotes around a value that holds the separator.`;
    return { line, file: cells[header.fileColumn] ?? '', error };
  });
}

function readRecords(text: string, header: Header, notes: Set<string>): NumberedRecord[] {
  const records: NumberedRecord[] = [];
  const { fileColumn, separator } = header;
  const keys = header.names.slice(0, usedWidth(header.names)).map(columnKey);
  const isHeader = (cells: string[]) =>
    columnKey(cells[fileColumn] ?? '') === keys[fileColumn] &&
    keys.every((key, column) => columnKey(cells[column] ?? '') === key);
  let line = header.line + text.slice(header.start, header.end).split('\n').length;
  let reread = 0;
  let cellCount = 0;

  for (let start = header.end + 1; start < text.length;) {
    const lineEnd = endOfLine(text, start);
    let record = readRecord(text, start, separator);
    const further =
      record.problem || record.end <= lineEnd ? [] : text.slice(lineEnd + 1, record.end).split('\n');
    if (record.problem || (further.length > 0 && swallowsRows(record, further, header))) {
      // Going back is what could make reading quadratic, so it has a budget.
      reread += Math.max(0, record.end - lineEnd);
      if (reread > 8 * text.length + 1_000_000) {
        throw new PlanError(`The manifest has too many unclosed quotes to read; one is on line ${line}.`);
      }
      const { cells } = readRecord(text.slice(start, lineEnd), 0, separator);
      record = { cells, end: lineEnd, problem: record.problem ?? UNCLOSED_QUOTE };
      further.length = 0;
    }
    const { cells, problem } = record;
    if (!problem && cells[0]?.startsWith('#') && usedWidth(cells) === 1 && !isAudioName(cells[0])) {
      notes.add('Skipped comment lines that start with #.');
    } else if (problem || (cells.some(Boolean) && !isHeader(cells))) {
      records.push({ ...record, line });
      checkLimit(records.length, MAX_ROWS, 'rows in the manifest');
      checkLimit((cellCount += cells.length), MAX_CELLS, 'cells in the manifest');
    }
    line += 1 + further.length;
    start = record.end + 1;
  }
  return records;
}

/** Two stray quotes on different lines make a well-formed cell out of all the rows between them. */
function swallowsRows({ cells }: TextRecord, further: string[], header: Header): boolean {
  const width = usedWidth(header.names);
  if (cells.length < width || usedWidth(cells) > width || cells[header.fileColumn]?.includes('\n'))
    return true;
  return further.some((line) => {
    const parts = line.replaceAll('"', '').split(header.separator);
    return parts.length >= width && isAudioName(parts[header.fileColumn]?.trim() ?? '');
  });
}

function commonestLength(records: TextRecord[]): number | undefined {
  const counts = new Map<number, number>();
  for (const { cells } of records) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

/** Unnamed and repeated columns are told apart by position, so that no value overwrites another. */
function distinctNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((written, column) => {
    let name = written || `column ${column + 1}`;
    while (taken.has(name)) name += ` (column ${column + 1})`;
    taken.add(name);
    return name;
  });
}
