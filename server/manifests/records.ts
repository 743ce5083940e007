import { MAX_COLUMNS } from './limits.ts';

export interface TextRecord {
  cells: string[];
  /** Where the record's closing line break is, or how far reading got before the problem. */
  end: number;
  problem?: string;
}

export const UNCLOSED_QUOTE = 'A quote opens on this line and is not closed.';

export function endOfLine(text: string, from: number): number {
  const at = text.indexOf('\n', from);
  return at < 0 ? text.length : at;
}

/**
 * Reads one delimited record. Streaming CSV parsers cannot go back, so with them an unclosed quote takes
 * the following rows along; here the caller can resume at any line.
 */
export function readRecord(text: string, start: number, separator: string): TextRecord {
  const cells: string[] = [];
  const endsCell = (at: number) => at >= text.length || text[at] === separator || text[at] === '\n';
  const skipPadding = (at: number) => {
    while (!endsCell(at) && ' \t\u00a0'.includes(text.charAt(at))) at++;
    return at;
  };
  const endOfCell = (at: number) => {
    while (!endsCell(at)) at++;
    return at;
  };

  for (let at = start; ; at++) {
    const from = skipPadding(at);
    if (text[from] === '"') {
      let close = text.indexOf('"', from + 1);
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      if (close < 0) return { cells, end: text.length, problem: UNCLOSED_QUOTE };
      at = skipPadding(close + 1);
      if (endsCell(at))
        cells.push(
          text
            .slice(from + 1, close)
            .replaceAll('""', '"')
            .trim(),
        );
      else {
        // Quotes typed by hand, as in `"Big" dog`, are text as long as they pair up within the cell.
        at = endOfCell(from);
        const cell = text.slice(from, at).trim();
        if (close > at || cell.split('"').length % 2 === 0) {
          return { cells, end: Math.max(at, close), problem: UNCLOSED_QUOTE };
        }
        cells.push(cell.endsWith('"') ? cell.slice(1, -1).replaceAll('\\"', '"') : cell);
      }
    } else {
      at = endOfCell(from);
      cells.push(text.slice(from, at).trim());
    }
    if (cells.length > MAX_COLUMNS) {
      if (cells.pop()) return { cells, end: at, problem: `The row has more than ${MAX_COLUMNS} cells.` };
    }
    if (text[at] !== separator) return { cells, end: at };
  }
}
