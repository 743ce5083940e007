import type { UploadFields } from '#contract/api/uploads';
import { Refusal } from '../errors.ts';

interface RowOrigin {
  /** The line on which the row starts, or null for a file that no manifest lists. */
  line: number | null;
  /** The metadata file that has the row, if it was found in the folder and not given with --manifest. */
  metadataFile?: string;
  /** The path inside the import folder, or the name as written if no such file was found. */
  file: string;
}

export type UsableRow = RowOrigin & { path: string; images: string[]; fields: UploadFields };
export type PlannedRow = UsableRow | (RowOrigin & { error: string; isMissing?: true });

/** The flags of `earshot import` that decide how its input is read. */
export interface PlanOptions {
  /** With false, a table in a ZIP or a delivery is not taken for its manifest. */
  manifest?: string | false;
  encoding?: string;
  zipEncoding?: string;
  sheet?: string;
  /** The header that each field is read from, where it is not one of the usual ones. */
  column?: Record<string, string>;
  dateOrder?: 'dmy' | 'mdy' | 'ymd';
  timeZone?: string;
  company?: string;
  contributor?: string;
}

/** Which columns a kind of table has. A manifest lists recordings to import, unless its reader is given another. */
export interface Layout {
  findColumns(names: string[], options: PlanOptions): Partial<Record<string, number>>;
  /** The column that says which recording a row is about. A row without it is not the header. */
  keyColumn(columns: Partial<Record<string, number>>): number | undefined;
  keyName: string;
  noHeader(start: string[], context: PlanContext): Refusal;
}

export interface PlanContext extends PlanOptions {
  /** These tell the user what was skipped or assumed. */
  notes: Set<string>;
  layout?: Layout;
  isDelivery?: boolean;
  /** The messages are shown in the console, so their advice names its choices and not the command's flags. */
  isInConsole?: boolean;
}

/** A row of a manifest in any format, before its values are interpreted. */
export type ManifestRow = { line: number; names: string[]; values: unknown[]; error?: string };

/** The whole input is unusable. */
export const refusal = (message: string) => Refusal.invalid(message);

/** One row is unusable. It is not an Error, because stack traces for 200,000 bad rows take seconds. */
export class RowProblem {
  constructor(readonly message: string) {}
}

export class MissingFile extends RowProblem {}

export const LIMITS = {
  MB: 64,
  'MB unpacked': 256,
  rows: 500_000,
  lines: 2_000_000,
  columns: 1000,
  cells: 10_000_000,
};

export function checkLimit(count: number, unit: keyof typeof LIMITS, subject = 'The manifest'): void {
  if (count > LIMITS[unit])
    throw refusal(`${subject} has more than ${LIMITS[unit].toLocaleString('en')} ${unit}. Split it.`);
}

/** Shortens a value for a message, and removes control characters that a terminal would act on. */
export function quoted(value: string): string {
  const short = value.length > 120 ? `${value.slice(0, 120)}…` : value;
  return `"${short.replace(/\p{Cc}/gu, ' ')}"`;
}

export function quotedList(values: string[], most = 20): string {
  const shown = values.slice(0, most).map(quoted).join(', ');
  return values.length > most ? `${shown} and ${values.length - most} more` : shown;
}

/** Names a row's place in a message: `line 3`, or `train/metadata.jsonl line 3`. */
export const placeOf = ({ metadataFile = '', line }: PlannedRow) =>
  line ? `${metadataFile} line ${line}`.trim() : '';

/** Matches `Bark,Dog`, `Bark; Dog`, `Bark|Dog` and JSON, but not a name such as `Chirp, tweet`. */
export const looksLikeList = (category: string) => /^[[{]|[;|]|,\S/.test(category);
