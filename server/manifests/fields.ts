import type { Columns } from './columns.ts';
import { readConfidence } from './confidence.ts';
import { readInstant, type DateContext } from './dates.ts';
import { isObject, parseJson } from './json.ts';
import { quoted, RowProblem, type ImportFields } from './plan.ts';

const NO_VALUE = /^(#?n\/a|n\.a\.|<na>|null|\(null\)|\\N|undefined|[-–—?]{1,3})$/i;
// These could be someone's handle, so they mean nothing only where a name cannot stand.
const NO_TYPED_VALUE = /^(na|nan|nat|none|nil|unknown|\.)$/i;
const NO_NAME = /^(NA|NaN|None)$/;

export function readText(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object') throw new RowProblem(`${field} must be text, not a list or an object.`);
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new RowProblem(`${field} is a number too long to keep its digits. Put it in quotes.`);
  }
  const text = String(value).trim();
  if (text.includes('\0')) throw new RowProblem(`${field} holds a NUL character.`);
  // ="007" is how exports keep a spreadsheet from dropping zeros.
  return (/^="([^"]*)"$/.exec(text)?.[1] ?? text) || undefined;
}

function readName(value: unknown, field: string): string | undefined {
  const text = readText(value, field);
  return text === undefined || NO_VALUE.test(text) || NO_NAME.test(text) ? undefined : text;
}

function readTyped(value: unknown, field: string): string | undefined {
  const text = readName(value, field);
  return text === undefined || NO_TYPED_VALUE.test(text) ? undefined : text;
}

export function readImageNames(value: unknown): string[] {
  let list = value;
  if (!Array.isArray(list)) {
    const text = readTyped(value, 'images') ?? '';
    list = /^\[\s*["\]]/.test(text) ? parseJson(text, 'images') : text.split(/[;|\n]/);
  }
  return (list as unknown[]).flatMap((name) => readText(name, 'Each image') ?? []);
}

function readDevice(value: unknown): ImportFields['device_info'] {
  if (isObject(value)) return value;
  const text = readName(value, 'device_info');
  return text && /^\{\s*["}]/.test(text) ? (parseJson(text, 'device_info') as Record<string, unknown>) : text;
}

function readMetadata({ known, others }: Columns): Record<string, unknown> | undefined {
  let given = known.submission_metadata;
  if (!isObject(given)) {
    const text = Array.isArray(given) ? '[]' : readTyped(given, 'submission_metadata');
    given = text === undefined ? {} : parseJson(text, 'submission_metadata');
  }
  if (!isObject(given)) throw new RowProblem('submission_metadata must be a JSON object.');
  const entries = Object.entries(given);
  for (const [name, value] of others) {
    if (value !== null && value !== '')
      entries.push([name, typeof value === 'object' ? value : String(value)]);
  }
  // fromEntries defines own properties, so a column named __proto__ stays data.
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function readExternalId(value: unknown): string | undefined {
  const id = readName(value, 'external_id');
  // Ids rounded like this collide, and the second recording would count as already imported.
  if (id && /^\d[.,]\d+E\+\d+$/.test(id)) {
    throw new RowProblem(
      `external_id ${quoted(id)} was rounded by a spreadsheet. Format the column as text.`,
    );
  }
  return id;
}

export function readFields(columns: Columns, folderName: string, context: DateContext): ImportFields {
  const { known } = columns;
  const hasCategory = 'category' in known;
  const category = hasCategory ? readText(known.category, 'category') : folderName;
  if (!category || (hasCategory && NO_VALUE.test(category))) throw new RowProblem('The row has no category.');
  if (!hasCategory) context.notes.add('With no category column, the folder of each file is its category.');

  const fields: ImportFields = { category: category.normalize('NFC').replace(/\s+/g, ' ') };
  const set = <Key extends keyof ImportFields>(key: Key, value: ImportFields[Key] | undefined) => {
    if (value !== undefined) fields[key] = value;
  };
  const date = readTyped(known.submitted_at, 'submitted_at');
  const confidence = readTyped(known.ai_confidence, 'ai_confidence');
  set('contributor', readName(known.contributor, 'contributor')?.normalize('NFC'));
  set('external_id', readExternalId(known.external_id));
  if (date) set('submitted_at', readInstant(date, context));
  set('company', readName(known.company, 'company')?.normalize('NFC'));
  if (confidence) set('ai_confidence', readConfidence(confidence, columns.confidenceInPercent));
  set('device_info', readDevice(known.device_info));
  set('submission_metadata', readMetadata(columns));
  return fields;
}
