import { columnKey, matchColumns, SCORE_HEADERS } from './columns.ts';
import { readCategory, readConfidence, readExternalId, readName } from './fields.ts';
import { checkLimit, quoted, quotedList, refusal, RowProblem } from './plan.ts';
import type { Layout, ManifestRow, PlanContext } from './plan.ts';
import { readManifest } from './readManifest.ts';

type Field = keyof typeof SCORE_HEADERS;

export interface Score {
  line: number;
  id?: string;
  external_id?: string;
  confidence: number;
  /** The name, slug or id of the category that fits best. */
  category?: string;
}
export type BadRow = { line: number; error: string };

const scoreLayout: Layout = {
  findColumns: (names, options) => matchColumns(SCORE_HEADERS, names, options),
  keyColumn: (columns) => columns.id ?? columns.external_id,
  keyName: 'an id column',
  noHeader: (start) =>
    refusal(`The scores have no column named id or external_id. They start with ${quotedList(start)}.`),
};

/** Reads a file of scores, in any format that a manifest may have. */
export async function readScoreFile(path: string, context: PlanContext) {
  const rows = await readManifest(path, { ...context, layout: scoreLayout });
  checkLimit(rows.length, 'rows', 'The file of scores');
  if (!rows.length) throw refusal('The file of scores has no rows.');
  return readScores(rows, context);
}

/** Turns each row into a score, or an error. */
export function readScores(rows: ManifestRow[], context: PlanContext): (Score | BadRow)[] {
  const headers = new Set(rows.map(({ names }) => names));
  checkColumns([...new Set([...headers].flat())], context);
  const columnsOf = new Map([...headers].map((names) => [names, scoreLayout.findColumns(names, context)]));

  return rows.map(({ line, names, values, error }) => {
    if (error) return { line, error };
    const columns = columnsOf.get(names) ?? {};
    const cell = (field: Field) => values[columns[field] ?? -1];
    try {
      const [id, external_id] = [readName(cell('id'), 'id'), readExternalId(cell('external_id'))];
      if (!id && !external_id) throw new RowProblem('The row has no id and no external_id.');
      const header = names[columns.confidence ?? -1] ?? '';
      const confidence = readConfidence(cell('confidence'), header, context, 'confidence');
      if (confidence === undefined) throw new RowProblem('The row has no confidence.');
      const category = readName(cell('category'), 'category') && readCategory(cell('category'), context);
      return { line, id, external_id, confidence, category };
    } catch (problem) {
      if (problem instanceof RowProblem) return { line, error: problem.message };
      throw problem;
    }
  });
}

/** Refuses scores that lack a needed column, or in which two columns could be the confidence. */
function checkColumns(names: string[], context: PlanContext) {
  if (!names.length) return;
  const columns = scoreLayout.findColumns(names, context);
  for (const [field, header] of Object.entries(context.column ?? {}))
    if (header && !(field in columns))
      throw refusal(`--column ${field}=${header}: the columns are ${quotedList(names)}.`);
  if (scoreLayout.keyColumn(columns) === undefined) throw scoreLayout.noHeader(names, context);
  if (columns.confidence === undefined)
    throw refusal(`The scores have no column named confidence or score, only ${quotedList(names)}.`);

  const takenKeys = Object.values(columns).map((column = -1) => columnKey(names[column] ?? ''));
  const others = names.filter((name) => !takenKeys.includes(columnKey(name)));
  const runnersUp = scoreLayout.findColumns(others, {});
  for (const field of ['id', 'confidence', 'category'] as const) {
    const [chosen, other] = [names[columns[field] ?? -1], others[runnersUp[field] ?? -1]];
    if (!chosen || !other || context.column?.[field]) continue;
    // Earshot's own export has an ai_confidence, beside which a team adds its own column.
    if (field === 'confidence' && columnKey(other) !== columnKey('ai_confidence'))
      throw refusal(`Both ${quoted(chosen)} and ${quoted(other)} could be the confidence. Remove one.`);
    context.notes.add(`Took the ${field} from ${quoted(chosen)}, and did not use ${quoted(other)}.`);
  }
}
