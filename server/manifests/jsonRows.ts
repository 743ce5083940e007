import { isPlainObject } from 'es-toolkit';
import { parseJson } from './json.ts';
import { checkLimit, refusal, RowProblem, type ManifestRow } from './plan.ts';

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
export function readJsonRows(text: string): ManifestRow[] {
  const spansLines = /^\s*(\[|\{\s*$)/.test(firstLines(text).find((line) => line.trim()) ?? '');
  return (spansLines ? splitValues(text) : splitLines(text)).map(parseRow);
}

function parseRow({ line, text }: RowText): ManifestRow {
  try {
    const value = parseJson(text, 'The row');
    if (!isPlainObject(value)) throw new RowProblem('The row is not a JSON object.');
    return { line, names: Object.keys(value), values: Object.values(value) };
  } catch (error) {
    if (error instanceof RowProblem) return { line, names: [], values: [], error: error.message };
    throw error;
  }
}

function splitLines(text: string): RowText[] {
  const rows = text.split('\n').flatMap((written, index) => {
    const content = written.trim().replace(/,$/, '');
    return content && !COMMENT.test(content) ? [{ line: index + 1, text: content }] : [];
  });
  checkLimit(rows.length, 'rows');
  return rows;
}

/** Cuts out each value at the top level by counting brackets. */
function splitValues(text: string): RowText[] {
  const rows: RowText[] = [];
  let row = { line: 0, indent: 0, text: '' };
  let depth = 0;
  for (const [index, content] of text.split('\n').entries()) {
    const indent = content.search(/\S/);
    for (const { 0: token, index: column } of content.matchAll(TOKEN)) {
      if (COMMENT.test(token) || (depth === 0 && ',[]'.includes(token))) continue;
      // An object that is indented no further than the open row is the next row. The open one lacks its end.
      const opensObject = token === '{' && column === indent && column <= row.indent;
      if (depth === 0 || (depth === 1 && opensObject && !row.text.endsWith(': '))) {
        row = { line: index + 1, indent: column, text: '' };
        depth = 0;
        checkLimit(rows.push(row), 'rows');
      }
      row.text += `${token} `;
      if (token === '{' || token === '[') depth += 1;
      if ((token === '}' || token === ']') && depth > 0) depth -= 1;
    }
  }
  if (depth > 1) throw refusal(`The JSON that starts on line ${row.line} of the manifest is not closed.`);
  return rows;
}
