import type { ReleaseWarning } from '#contract/api';
import { warningSentence } from '#contract/releaseWording';
import { plain } from '../terminal.ts';

export const print = (line: string) => console.log(plain(line));

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Prints rows in columns, with the first on the left and the others on the right. */
export function printTable(rows: (string | number)[][]) {
  const cells = rows.map((row) => row.map(String));
  const widthOf = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const widths = cells[0]?.map((_, column) => widthOf(column)) ?? [];
  for (const row of cells)
    print(row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column] ?? 0)).join('  '));
}

/** Prints a line for each row that came, and says so if there are more. */
export function printList<Row>(
  { data, total_count }: { data: Row[]; total_count: number },
  lineOf: (row: Row) => string,
) {
  for (const row of data) print(lineOf(row));
  if (total_count > data.length) print(`... and ${total_count - data.length} more.`);
}

export function printWarnings(warnings: ReleaseWarning[]) {
  for (const warning of warnings) console.error(plain(`Warning: ${warningSentence(warning)}`));
}
