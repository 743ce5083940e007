import { isDeepStrictEqual } from 'node:util';
import type { PlannedRow, UsableRow } from './plan.ts';

/** Names a row's place in a message: `line 3`, or `train/metadata.jsonl line 3`. */
export const placeOf = ({ metadataFile, line }: PlannedRow) =>
  line ? `${metadataFile ?? ''} line ${line}`.trim() : '';

/** The first row for a file wins. A later row that differs is an error, unless it has its own id. */
export function refuseRepeats(rows: PlannedRow[], notes: string[]): PlannedRow[] {
  const winners = new Map<string, UsableRow>();
  return rows.map((row) => {
    if ('error' in row) return row;
    const { line, metadataFile, file, path, fields, images } = row;
    const key = fields.external_id ? `${path}\0${fields.external_id}` : path;
    const first = winners.get(key) ?? row;
    const firstForFile = winners.get(path) ?? row;
    winners.set(key, first).set(path, firstForFile);

    if (first !== row && !isDeepStrictEqual([first.fields, first.images], [fields, images])) {
      return {
        line,
        metadataFile,
        file,
        error: `The row differs from ${placeOf(first)}, which has the same file and wins.`,
      };
    }
    if (first === row && firstForFile !== row) {
      notes.push(
        `${placeOf(row)}: ${file} is also on ${placeOf(firstForFile)}, but has its own external_id here.`,
      );
    }
    return row;
  });
}
