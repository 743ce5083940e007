import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import pMap from 'p-map';
import { asRefusal, describeError } from '../errors.ts';
import { looksLikeList, placeOf, quoted, type PlannedRow, type UsableRow } from '../manifests/plan.ts';
import type { Receipt } from '../modules/intake/index.ts';
import { plain, progressBar, stopSignal } from './terminal.ts';

const CONCURRENCY = Math.min(availableParallelism(), 6) + 2;
const LIST_ADVICE =
  'It looks like a list, and a recording has one category. Keep one label, or add this name in the console.';

export const withCategoryAdvice = (cause: string) =>
  cause.startsWith('Unknown category')
    ? `${cause} ${cause.endsWith('?') ? 'If not, add' : 'Add'} it with --create-categories.`
    : cause;

type Receive = (row: UsableRow, fields: object) => Promise<Receipt>;

/** Sends the rows to intake, several at a time, and reports each one that fails. */
export async function importRows(
  receive: Receive,
  rows: PlannedRow[],
  { createCategories = false, dryRun = false },
) {
  const counts = { added: 0, present: 0, failed: 0 };
  const bar = progressBar(dryRun ? 'Checking' : 'Importing');
  const signal = stopSignal();
  const notes = new Set<string>();
  let halted = false;

  function fail(row: PlannedRow, cause: string) {
    counts.failed += 1;
    bar.clear();
    console.error(plain(`${labelOf(row)}: ${cause}`));
  }

  async function send(row: PlannedRow) {
    if ('error' in row) return fail(row, row.error);
    const isList = row.line !== null && looksLikeList(row.fields.category);
    const fields = { ...row.fields, source_path: row.file, create_category: createCategories && !isList };
    try {
      const receipt = await receive(row, fields);
      counts[receipt.outcome === 'present' || receipt.outcome === 'withdrawn' ? 'present' : 'added'] += 1;
      if (dryRun) return `${labelOf(row)} -> ${previewOf(row, receipt)}`;
      if (receipt.similarCategory)
        notes.add(
          `Created the category ${quoted(fields.category)}. Did you mean ${receipt.similarCategory}?`,
        );
    } catch (error) {
      const refusal = asRefusal(error);
      // Every other row would fail in the same way.
      halted ||= refusal?.kind === 'unavailable' || refusal?.kind === 'disk_full';
      const cause = (refusal?.message ?? describeError(error).cause).replace(`${basename(row.file)}: `, '');
      if (!cause.startsWith('Unknown category') || fields.create_category) fail(row, cause);
      else if (isList) fail(row, `${cause} ${LIST_ADVICE}`);
      else fail(row, withCategoryAdvice(cause));
    }
  }

  // A row waits for the one before it with the same external id, so that the first in the manifest wins.
  const latestWithId = new Map<unknown, Promise<unknown>>();
  async function sendInOrder(row: PlannedRow) {
    if (halted || signal.aborted) return;
    const id = 'fields' in row && row.fields.external_id;
    const sending = Promise.resolve(latestWithId.get(id)).then(() => send(row));
    if (id) latestWithId.set(id, sending);
    return sending.finally(() => bar.progress(counts.added + counts.present + counts.failed, rows.length));
  }

  const previews = await pMap(rows, sendInOrder, { concurrency: CONCURRENCY });
  bar.clear();
  for (const preview of previews) if (preview) console.log(plain(preview));
  for (const note of notes) console.error(plain(note));
  return counts;
}

const labelOf = (row: PlannedRow) => [placeOf(row), row.file].filter(Boolean).join(': ');

/** What a dry run prints for a row. */
function previewOf({ fields: { category, ...others }, images }: UsableRow, receipt: Receipt): string {
  if (receipt.outcome === 'withdrawn') return 'withdrawn, and stays out';
  if (receipt.outcome !== 'would_add') return 'already here';
  const remark = receipt.newCategory ? ' (new category)' : '';
  const suggestion = receipt.similarCategory ? ` (did you mean ${receipt.similarCategory}?)` : '';
  const pairs = Object.entries(others)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`);
  if (images.length > 0) pairs.push(`images=${images.length}`);
  return [category + remark + suggestion, ...pairs].join(', ');
}
