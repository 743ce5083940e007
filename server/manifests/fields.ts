import { isPlainObject } from 'es-toolkit';
import type { UploadFields } from '#contract/api/uploads';
import type { Cells } from './columns.ts';
import { readInstant } from './dates.ts';
import type { DateContext } from './days.ts';
import { parseJson } from './json.ts';
import { looksLikeList, quoted, RowProblem, type PlanContext } from './plan.ts';

const NO_VALUE = /^(#?n\/a|n\.a\.|<na>|null|\(null\)|\\N|undefined|[-–—?]{1,3})$/i;
const NO_NAME = /^(NA|NaN|None)$/;
/** These could be someone's handle, so they count as empty only in fields that hold no name. */
const NO_TYPED_VALUE = /^(na|nan|nat|none|nil|unknown|\.)$/i;
const NUMBER = /^'?(?<digits>[+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:e(?<exponent>[+-]?\d{1,3}))?\s*(?<percent>%)?$/i;

function readText(value: unknown, field: string): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object') throw new RowProblem(`${field} must be text, not a list or an object.`);
  if (Number.isInteger(value) && !Number.isSafeInteger(value))
    throw new RowProblem(`${field} is a number too long to keep its digits. Put it in quotes.`);
  const text = String(value).trim();
  if (text.includes('\0')) throw new RowProblem(`${field} holds a NUL character.`);
  // Exports write ="007" to keep a spreadsheet from dropping the zeros.
  return text.replace(/^="([^"]*)"$/, '$1') || undefined;
}

export function readName(value: unknown, field: string): string | undefined {
  const text = readText(value, field);
  return text === undefined || NO_VALUE.test(text) || NO_NAME.test(text) ? undefined : text;
}

function readTyped(value: unknown, field: string): string | undefined {
  const text = readName(value, field);
  return text === undefined || NO_TYPED_VALUE.test(text) ? undefined : text;
}

/** Spaces around the name are kept, because the file on disk may have them too. */
export function readFileName(value: unknown): string {
  const name = readText(value, 'file');
  if (!name) throw new RowProblem('The row names no file.');
  return String(value).trim() === name ? String(value) : name;
}

export function readImageNames(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap((name) => readText(name, 'Each image') ?? []);
  const text = readTyped(value, 'images') ?? '';
  return readImageNames(/^\[\s*["'\]]/.test(text) ? parseJson(text, 'images') : text.split(/[;|\n]/));
}

export function readCategory(value: unknown, { notes }: PlanContext): string {
  const isListOfOne = Array.isArray(value) && value.length === 1;
  const text = readText(isListOfOne ? value[0] : value, 'category');
  if (!text || NO_VALUE.test(text)) throw new RowProblem('The row has no category.');
  if (text.includes(',') && !looksLikeList(text))
    notes.add(`Took ${quoted(text)} as the name of one category, not as a list of several.`);
  return text.normalize('NFC').replace(/\s+/g, ' ');
}

export function readExternalId(value: unknown): string | undefined {
  const id = readName(value, 'external_id');
  // Rounded ids collide, and the second recording would count as already imported.
  if (id && /^\d[.,]\d+E\+\d+$/.test(id))
    throw new RowProblem(
      `external_id ${quoted(id)} was rounded by a spreadsheet. Format the column as text.`,
    );
  return id;
}

export function readConfidence(
  value: unknown,
  header: string,
  { notes }: PlanContext,
  field = 'ai_confidence',
): number | undefined {
  const written = readTyped(value, field);
  if (!written) return undefined;
  const problem = (cause: string) => new RowProblem(`${field} ${quoted(written)} ${cause}.`);
  // No confidence reaches a thousand, so a comma can only be a decimal mark.
  const number = NUMBER.exec(written.normalize('NFKC').replace(',', '.').replace('−', '-'))?.groups;
  if (!number) throw problem('is not a number. Write it like 0.87 or 87%');
  const inPercent = header.includes('%') || number.percent !== undefined;
  // Moving the exponent keeps 8.7% at exactly 0.087, which dividing would not.
  const confidence = Number(`${number.digits}e${Number(number.exponent ?? 0) - (inPercent ? 2 : 0)}`);
  if (inPercent && !number.percent && confidence > 0 && confidence < 0.01)
    notes.add(`${quoted(header)} holds percentages, so 0.87 was read as 0.87%. If not, take % off its name.`);
  // A model that works in 32-bit numbers can give 1.0000001.
  if (confidence >= 0 && confidence <= 1 + 1e-6) return Math.min(Math.abs(confidence), 1);
  // If a bare 87 meant 87%, a 1 in the same column would silently mean 100%.
  if (!inPercent && confidence > 1 && confidence <= 100)
    throw problem(`is above 1. For a percentage add %, or name the column "${field} (%)"`);
  throw problem('is not between 0 and 1 (0% and 100%)');
}

function readDevice(value: unknown): UploadFields['device_info'] {
  if (isPlainObject(value)) return value;
  const text = readName(value, 'device_info');
  return text && /^\{\s*["'}]/.test(text) ? readObject(text, 'device_info') : text;
}

function readObject(value: unknown, field: string): Record<string, unknown> {
  const object =
    value && typeof value === 'object' ? value : parseJson(readTyped(value, field) ?? '{}', field);
  if (!isPlainObject(object)) throw new RowProblem(`${field} must be a JSON object.`);
  return object;
}

/** Adds the columns that are not a field to the row's own metadata. */
function readMetadata(given: unknown, others: Cells['others']) {
  const entries = Object.entries(readObject(given, 'submission_metadata'));
  for (const { name, value } of others)
    if ((value ?? '') !== '') entries.push([name, typeof value === 'object' ? value : String(value)]);
  // fromEntries defines own properties, so a column named __proto__ stays data.
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function readOptionalFields({ known, others, confidenceHeader }: Cells, context: DateContext) {
  const exported = readObject(known.free_metadata, 'free_metadata');
  const date = readTyped(known.submitted_at, 'submitted_at');
  return {
    contributor: readName(known.contributor, 'contributor')?.normalize('NFC') ?? context.contributor,
    external_id: readExternalId(known.external_id),
    submitted_at: date && readInstant(date, context),
    company: readName(known.company, 'company')?.normalize('NFC') ?? context.company,
    ai_confidence: readConfidence(known.ai_confidence, confidenceHeader, context),
    device_info: readDevice(known.device_info ?? exported.device_info),
    submission_metadata: readMetadata(known.submission_metadata ?? exported.submission_metadata, [
      ...others,
      { name: 'license', value: known.license },
    ]),
  };
}
