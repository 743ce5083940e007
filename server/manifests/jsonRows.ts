import { findColumns, NoFileColumn } from './columns.ts';
import { isObject, parseJson } from './json.ts';
import { checkLimit, MAX_ROWS } from './limits.ts';
import { PlanError, RowProblem, type ManifestRow, type PlanContext } from './plan.ts';

/** Each row is parsed alone, so that it has a line number and a bad one costs only itself. */
type RowText = { line: number; text: string };

/** A string, a comment, a word or a punctuation mark. A string that is not closed ends with its line. */
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|\/\/.*|\/\*.*?\*\/|[\w.+-]+|\S/g;
const COMMENT = /^\s*(#|\/\/|\/\*.*\*\/\s*$)/;

/** Whether the text opens an array, or a line near its top opens an object with no table above it. */
export function looksLikeJson(text: string): boolean {
  const lines = firstLines(text);
  if (/^\s*\[\s*(\{|\]\s*$)/.test(lines.join('\n'))) return true;
  const firstObject = lines.findIndex((line) => /^\s*\{\s*(["']|\w+\s*:|$)/.test(line));
  return firstObject >= 0 && lines.slice(0, firstObject).every((line) => !/^[^{:]*[,;\t|]/.test(line));
}

function firstLines(text: string): string[] {
  const lines = text.trimStart().split('\n', 20);
  return lines.filter((line) => !COMMENT.test(line));
}

/** Reads JSON Lines, one JSON array, or a run of indented objects. */
export function readJsonRows(text: string, context: PlanContext): ManifestRow[] {
  const spansLines = /^\s*(\[|\{\s*$)/.test(firstLines(text).find((line) => line.trim()) ?? '');
  const rowTexts: RowText[] = [];
  for (const rowText of spansLines ? splitValues(text) : splitLines(text)) {
    checkLimit(rowTexts.push(rowText), MAX_ROWS, 'rows in the manifest');
  }
  const rows = rowTexts.map(parseRow);
  const keys = [...new Set(rows.flatMap((row) => ('names' in row ? row.names : [])))];
  if (keys.length > 0 && findColumns(keys, context).file === undefined)
    throw new NoFileColumn('key', keys, context);
  return rows;
}

function parseRow({ line, text }: RowText): ManifestRow {
  try {
    const value = parseJson(text, 'The row');
    if (!isObject(value)) throw new RowProblem('The row is not a JSON object.');
    return { line, names: Object.keys(value), values: Object.values(value) };
  } catch (error) {
    if (error instanceof RowProblem) return { line, file: '', error: error.message };
    throw error;
  }
}

function* splitLines(text: string): Generator<RowText> {
  for (const [index, written] of text.split('\n').entries()) {
    const content = written.trim().replace(/,$/, '');
    if (content && !COMMENT.test(content)) yield { line: index + 1, text: content };
  }
}

/** Cuts out each value at the top level by counting brackets. */
function* splitValues(text: string): Generator<RowText> {
  let row: (RowText & { indent: number }) | undefined;
  let depth = 0;
  let previous = '';
  for (const [index, content] of text.split('\n').entries()) {
    const indent = content.search(/\S/);
    for (const { 0: token, index: column } of content.matchAll(TOKEN)) {
      if (COMMENT.test(token)) continue;
      // An object that is indented no further than the open row is the next row. The open one lacks its end.
      const opensObject = token === '{' && column === indent && previous !== ':';
      if (row && depth === 1 && opensObject && column <= row.indent) {
        yield row;
        [row, depth] = [undefined, 0];
      }
      previous = token;
      if (!row && ',[]'.includes(token)) continue;
      row ??= { line: index + 1, indent: column, text: '' };
      row.text += `${token} `;
      if (token === '{' || token === '[') depth += 1;
      if (token === '}' || token === ']') depth -= 1;
      if (depth > 0) continue;
      yield row;
      [row, depth] = [undefined, 0];
    }
  }
  if (row && depth > 1)
    throw new PlanError(`The JSON that starts on line ${row.line} of the manifest is not closed.`);
  if (row) yield row;
}
