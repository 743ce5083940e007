import { FILE_COLUMN_HINT, meaningOf, type Field } from './columns.ts';
import { isObject, parseJson } from './json.ts';
import { checkLimit, MAX_ROWS } from './limits.ts';
import { PlanError, RowProblem, type ManifestRow } from './plan.ts';

type Piece = { line: number; text: string };

/** Some line near the top opens an object, and no line above it is the header of a table. */
export function looksLikeJson(text: string): boolean {
  if (/^\s*\[\s*(\{|\]\s*$)/.test(text)) return true;
  for (const line of text
    .trimStart()
    .slice(0, 1 << 16)
    .split('\n', 20)) {
    if (/^\s*\{\s*("|$)/.test(line)) return true;
    if (line.split(/[,;\t|]/).some((cell) => !/[{:]/.test(cell) && meaningOf(cell)?.field === 'file')) break;
  }
  return false;
}

/** The rows of a manifest in JSON Lines, or in one JSON array. */
export function readJsonRows(text: string): ManifestRow[] {
  const spread = /^\s*(\[|\{[^\S\n]*\n)/.test(text);
  const rows = (spread ? splitValues(text) : splitLines(text)).map(toRow);
  const objects = rows.filter((row) => 'cells' in row);
  if (objects.length > 0 && !objects.some((row) => has(row, 'file'))) {
    throw new PlanError(`No object in the manifest has a file key. ${FILE_COLUMN_HINT}`);
  }
  // Where other rows have a category, a missing key is an empty cell, not a wish for the folder's name.
  const uncategorized = objects.filter((row) => !has(row, 'category'));
  if (uncategorized.length < objects.length)
    for (const row of uncategorized) row.cells.push(['category', null]);
  return rows;
}

const has = (row: { cells: [string, unknown][] }, field: Field) =>
  row.cells.some(([name]) => meaningOf(name)?.field === field);

function toRow({ line, text }: Piece): ManifestRow {
  try {
    const value = parseJson(text, 'The row');
    if (isObject(value)) return { line, cells: Object.entries(value) };
    return { line, file: '', error: 'The row is not a JSON object.' };
  } catch (error) {
    if (error instanceof RowProblem) return { line, file: '', error: error.message };
    throw error;
  }
}

function splitLines(text: string): Piece[] {
  const pieces: Piece[] = [];
  text.split('\n').forEach((written, index) => {
    const content = written.trim().replace(/,$/, '');
    if (content && !/^(#|\/\/)/.test(content)) pieces.push({ line: index + 1, text: content });
    checkLimit(pieces.length, MAX_ROWS, 'rows in the manifest');
  });
  return pieces;
}

/** Cuts out each value of an array, or of a run of indented objects, so that each has its own line number. */
function splitValues(text: string): Piece[] {
  const pieces: Piece[] = [];
  let line = 1;
  let depth = 0;
  let inString = false;
  let open: { at: number; line: number; indent: number } | undefined;
  let lineStart = 0;
  let blankSoFar = true;
  const close = (end: number) => {
    if (open) pieces.push({ line: open.line, text: text.slice(open.at, end) });
    checkLimit(pieces.length, MAX_ROWS, 'rows in the manifest');
    open = undefined;
    depth = 0;
  };

  let previous = '';
  for (let at = 0; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '\n') {
      // A JSON string cannot span lines, so a missing quote does no harm past this one.
      [line, lineStart, inString, blankSoFar] = [line + 1, at + 1, false, true];
    } else if (inString) {
      if (char === '\\' && text[at + 1] !== '\n') at++;
      else if (char === '"') inString = false;
    } else if (char !== ' ' && char !== '\t') {
      // An object that starts no further in than the open one is the next row: the open one lacks its end.
      const startsRow = blankSoFar && char === '{' && open && at - lineStart <= open.indent;
      if (startsRow && depth === 1 && previous !== ':') close(at);
      if (depth === 0 && ',[]'.includes(char)) close(at);
      else {
        if (depth === 0 && char === '{') close(at);
        open ??= { at, line, indent: at - lineStart };
        if (char === '"') inString = true;
        else if (char === '{' || char === '[') depth++;
        else if ((char === '}' || char === ']') && --depth <= 0) close(at + 1);
      }
      [previous, blankSoFar] = [char, false];
    }
  }
  if (depth > 1 && open) {
    throw new PlanError(`The JSON that starts on line ${open.line} of the manifest is not closed.`);
  }
  close(text.length);
  return pieces;
}
