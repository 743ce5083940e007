import { columnKey, FILE_COLUMN_HINT, meaningOf } from './columns.ts';
import { MAX_TITLE_LINES } from './limits.ts';
import { PlanError, quoted } from './plan.ts';
import { endOfLine, readRecord } from './records.ts';
import { isAudioName } from './walk.ts';

export interface Header {
  names: string[];
  separator: string;
  fileColumn: number;
  line: number;
  start: number;
  end: number;
}

const SEPARATORS = [',', ';', '\t', '|'];
const SEARCHED_CHARACTERS = 1 << 20;

const score = ({ names }: Header) => names.filter(meaningOf).length * 10_000 + names.filter(Boolean).length;

/** Finds the line, and the separator, that name the most known columns above the first row of data. */
export function findHeader(whole: string, notes: Set<string>): Header {
  const text = whole.slice(0, SEARCHED_CHARACTERS);
  let separators = SEPARATORS;
  let best: Header | undefined;
  const filled: { line: number; text: string }[] = [];

  for (let start = 0, line = 1; start < text.length && filled.length <= MAX_TITLE_LINES; line++) {
    const content = text.slice(start, endOfLine(text, start));
    const declared = filled.length === 0 ? /^"?sep=([^"])"?[\s,;]*$/i.exec(content)?.[1] : undefined;
    if (declared) separators = [declared, ...SEPARATORS];
    else if (/[^\s,;|"]/.test(content)) {
      const readings = separators.map((separator) => ({ separator, ...readRecord(text, start, separator) }));
      if (best && readings.some(({ cells }) => cells.some(isAudioName))) break;
      filled.push({ line, text: content });
      for (const { separator, cells: names, end, problem } of readings) {
        const ranks = names.map(meaningOf).map((it) => (it?.field === 'file' ? it.rank : Infinity));
        const bestRank = Math.min(...ranks);
        const fileColumn = bestRank < Infinity ? ranks.indexOf(bestRank) : -1;
        const header = { names, separator, fileColumn, line, start, end };
        if (!problem && fileColumn >= 0 && (!best || score(header) > score(best))) best = header;
      }
    }
    start += content.length + 1;
  }

  if (!best) {
    const first = quoted(filled[0]?.text ?? '');
    throw new PlanError(`The manifest has no file column. ${FILE_COLUMN_HINT} It starts with ${first}.`);
  }
  const { line } = best;
  const titles = filled.filter((title) => title.line < line).length;
  if (titles > 0)
    notes.add(`Skipped ${titles} line${titles > 1 ? 's' : ''} above the header on line ${line}.`);
  checkRepeats(best);
  return best;
}

function checkRepeats({ names, line }: Header): void {
  const seen = new Set<string>();
  for (const name of names.filter(meaningOf)) {
    if (seen.has(columnKey(name))) {
      throw new PlanError(`The header on line ${line} has the column ${quoted(name)} twice. Remove one.`);
    }
    seen.add(columnKey(name));
  }
}
