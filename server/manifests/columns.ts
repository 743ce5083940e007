import { memoize } from 'es-toolkit/function';
import { mapValues } from 'es-toolkit/object';
import { Refusal } from '../errors.ts';
import { adviceFor } from './advice.ts';
import { quotedList, type Layout, type ManifestRow, type PlanContext, type PlanOptions } from './plan.ts';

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
  // A column of this name goes into the metadata like any other. One of another name can be chosen in its place.
  license: [] as string[],
  // Earshot's own export keeps the two fields above in this one.
  free_metadata: ['free_metadata'],
};

type Field = keyof typeof USUAL_HEADERS;
export const fieldNames = Object.keys(USUAL_HEADERS) as Field[];

/** The headers that each field of a score is read from, best first. */
// prettier-ignore
export const SCORE_HEADERS = {
  id: ['id', 'submission_id', 'recording_id'],
  external_id: ['external_id'],
  confidence: ['confidence', 'score', 'probability', 'prob', 'conf', 'ai_confidence'],
  category: [
    'best_category', 'predicted_category', 'predicted_label', 'predicted_class', 'prediction', 'predicted',
    'category', 'category_id', 'label', 'class',
  ],
};
export const scoreFieldNames = Object.keys(SCORE_HEADERS);

/** The position of each field that a header has. */
export type Columns = Partial<Record<Field, number>>;

/** Headers are compared without their letter case, spaces and punctuation. */
export const columnKey = memoize((name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));

export const findColumns = (names: string[], options: PlanOptions): Columns =>
  matchColumns(USUAL_HEADERS, names, options);

export function matchColumns<Name extends string>(
  headers: Record<Name, string[]>,
  names: string[],
  { column: chosen = {} }: PlanOptions,
) {
  const keys = names.map(columnKey);
  const chosenKeys = Object.values(chosen).map(columnKey);
  const columns: Partial<Record<Name, number>> = {};
  for (const field of Object.keys(headers) as Name[]) {
    // A header given to --column loses its usual meaning, but the file column may double as an id.
    const usual = headers[field].map(columnKey);
    const free = usual.filter((key) => field === 'file' || !chosenKeys.includes(key));
    const header = chosen[field];
    const wanted = header === undefined ? free : [columnKey(header)];
    const key = wanted.find((key) => key && keys.includes(key));
    if (key) columns[field] = keys.indexOf(key);
  }
  return columns;
}

/** Sorts the cells of a row into those of fields and the others. Each JSON object has keys of its own. */
export function sortCells({ names, values }: ManifestRow, options: PlanOptions) {
  const columns = findColumns(names, options);
  const known: Partial<Record<Field, unknown>> = mapValues(columns, (column = -1) => values[column]);
  const taken = Object.values(columns);
  const others = names.flatMap((name, at) => (taken.includes(at) ? [] : [{ name, value: values[at] }]));
  return { known, others, confidenceHeader: names[columns.ai_confidence ?? -1] ?? '' };
}

export type Cells = ReturnType<typeof sortCells>;

export class NoFileColumn extends Refusal {
  constructor(start: string[], context: PlanContext) {
    const advice = adviceFor(context).chooseFileColumn(context.column?.file);
    super('invalid', `The manifest has no file column. ${advice} It starts with ${quotedList(start)}.`);
  }
}

const recordingLayout: Layout = {
  findColumns,
  keyColumn: (columns) => columns.file,
  keyName: 'a file column',
  noHeader: (start, context) => new NoFileColumn(start, context),
};

export const layoutOf = ({ layout = recordingLayout }: PlanContext) => layout;
