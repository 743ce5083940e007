import { quoted } from './plan.ts';

/** Each field's spellings, best first, without case, spaces or punctuation. */
const SPELLINGS = {
  file: ['file', 'filename', 'path', 'filepath'],
  category: ['category', 'label'],
  images: ['images', 'image'],
  contributor: ['contributor'],
  external_id: ['externalid'],
  submitted_at: ['submittedat'],
  company: ['company'],
  ai_confidence: ['aiconfidence'],
  device_info: ['deviceinfo'],
  submission_metadata: ['submissionmetadata'],
};

export type Field = keyof typeof SPELLINGS;
type Meaning = { field: Field; rank: number };

export interface Columns {
  known: Partial<Record<Field, unknown>>;
  others: [name: string, value: unknown][];
  /** The heading is like "AI confidence (%)". */
  confidenceInPercent: boolean;
}

export const FILE_COLUMN_HINT = 'Name it file, filename, file_name or path.';

const MEANINGS = new Map<string, Meaning>(
  Object.entries(SPELLINGS).flatMap(([field, names]) =>
    names.map((name, rank) => [name, { field: field as Field, rank }] as const),
  ),
);

export const columnKey = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
export const meaningOf = (name: string) => MEANINGS.get(columnKey(name));

/** Sorts cells into fields and the rest. Of two spellings of one field, the lesser joins the rest. */
export function columnMapper(notes: Set<string>): (cells: [string, unknown][]) => Columns {
  const meanings = new Map<string, Meaning | undefined>();
  return (cells) => {
    const best = new Map<Field, { rank: number; cell: [string, unknown] }>();
    for (const cell of cells) {
      if (!meanings.has(cell[0])) meanings.set(cell[0], meaningOf(cell[0]));
      const meaning = meanings.get(cell[0]);
      if (meaning && meaning.rank < (best.get(meaning.field)?.rank ?? Infinity)) {
        best.set(meaning.field, { rank: meaning.rank, cell });
      }
    }
    const confidenceInPercent = best.get('ai_confidence')?.cell[0].includes('%') ?? false;
    const columns: Columns = { known: {}, others: [], confidenceInPercent };
    for (const cell of cells) {
      const field = meanings.get(cell[0])?.field;
      const chosen = field && best.get(field)?.cell;
      if (field && chosen === cell) columns.known[field] = cell[1];
      else {
        columns.others.push(cell);
        if (chosen) notes.add(`Took the ${field} from ${quoted(chosen[0])}; ${quoted(cell[0])} is metadata.`);
      }
    }
    return columns;
  };
}
