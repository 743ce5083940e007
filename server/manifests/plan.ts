export interface ImportFields {
  category: string;
  contributor?: string;
  external_id?: string;
  /** An ISO instant in UTC. */
  submitted_at?: string;
  company?: string;
  /** From 0 to 1. */
  ai_confidence?: number;
  device_info?: string | Record<string, unknown>;
  submission_metadata?: Record<string, unknown>;
}

export type PlannedRow = {
  /** The physical line of the manifest on which the row starts. */
  line: number | null;
  /** Relative to the folder, with forward slashes, in NFC; as written if it names no file. */
  file: string;
} & ({ path: string; images: string[]; fields: ImportFields } | { error: string });

export interface ImportPlan {
  rows: PlannedRow[];
  /** What was skipped or assumed. */
  notes: string[];
}

export interface PlanOptions {
  manifest?: string;
  dateOrder?: 'dmy' | 'mdy';
  /** For times without an offset; UTC by default. */
  timeZone?: string;
}

/** A row of a manifest in any format, before its values are interpreted. */
export type ManifestRow = { line: number } & (
  { cells: [name: string, value: unknown][] } | { file: string; error: string }
);

/** The whole input is unusable. */
export class PlanError extends Error {
  override name = 'PlanError';
}

/** One row is unusable. Not an Error, because a stack trace for each of 200,000 bad rows costs seconds. */
export class RowProblem {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

/** A value as a message shows it: short, and with no control characters for a terminal to act on. */
export const quoted = (value: string) =>
  `"${(value.length > 120 ? `${value.slice(0, 120)}…` : value).replace(/\p{Cc}/gu, ' ')}"`;
