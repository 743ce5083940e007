import { PlanError, quotedList, type NamedValues, type PlanOptions } from './plan.ts';

/** The headers that each field is read from, best first. The later ones come from public data sets. */
// prettier-ignore
const USUAL_HEADERS = {
  file: [
    'file', 'file_name', 'path', 'file_path', 'fname', 'slice_file_name', 'audio_filepath', 'audio_filename',
    'audio_file', 'audio_path', 'wav_filename', 'wav_path', 'audio', 'ytid',
  ],
  category: [
    'category', 'label', 'scene_label', 'event_label', 'primary_label', 'class_name', 'class', 'labels',
    'positive_labels',
  ],
  images: ['images', 'image'],
  contributor: ['contributor'],
  external_id: ['external_id'],
  submitted_at: ['submitted_at'],
  company: ['company'],
  ai_confidence: ['ai_confidence'],
  device_info: ['device_info'],
  submission_metadata: ['submission_metadata'],
  // Earshot's own export keeps the two fields above in this one.
  free_metadata: ['free_metadata'],
};

export type Field = keyof typeof USUAL_HEADERS;
export const fieldNames = Object.keys(USUAL_HEADERS) as Field[];

/** The position of each field that a header has. */
export type Columns = Partial<Record<Field, number>>;

/** Headers are compared without their letter case, spaces and punctuation. */
export const columnKey = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export function findColumns(names: string[], { column: chosen = {} }: PlanOptions): Columns {
  const keys = names.map(columnKey);
  const chosenKeys = Object.values(chosen).map(columnKey);
  const columns: Columns = {};
  for (const field of fieldNames) {
    // A header given to --column loses its usual meaning, but the file column may double as an id.
    const usual = USUAL_HEADERS[field].map(columnKey);
    const free = usual.filter((key) => field === 'file' || !chosenKeys.includes(key));
    const wanted = chosen[field] === undefined ? free : [columnKey(chosen[field])];
    const key = wanted.find((key) => key && keys.includes(key));
    if (key) columns[field] = keys.indexOf(key);
  }
  return columns;
}

/** The cells of a row, sorted into those of known fields and the others. */
export interface Cells {
  known: Partial<Record<Field, unknown>>;
  others: [name: string, value: unknown][];
  confidenceHeader?: string;
}

export function cellReader(options: PlanOptions): (row: NamedValues) => Cells {
  // The rows of a table share their names, but each JSON object may have keys of its own.
  const columnsByNames = new Map<string, Columns>();
  return ({ names, values }) => {
    const key = names.join('\n');
    const columns = columnsByNames.get(key) ?? findColumns(names, options);
    columnsByNames.set(key, columns);
    const taken = Object.values(columns);
    return {
      known: Object.fromEntries(Object.entries(columns).map(([field, column]) => [field, values[column]])),
      others: names.flatMap((name, column) => (taken.includes(column) ? [] : [[name, values[column]]])),
      confidenceHeader: names.find((_, column) => column === columns.ai_confidence),
    };
  };
}

export class NoFileColumn extends PlanError {
  constructor(what: 'column' | 'key', names: string[], { column }: PlanOptions) {
    const advice = column?.file
      ? `Check --column file=${column.file}.`
      : 'Name it file, or choose it with --column file=HEADER.';
    super(`The manifest has no file ${what}. ${advice} It starts with ${quotedList(names)}.`);
  }
}
