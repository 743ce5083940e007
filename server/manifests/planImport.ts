import { posix } from 'node:path';
import { NoFileColumn } from './columns.ts';
import { Folder } from './folder.ts';
import { checkLimit, MAX_ROWS } from './limits.ts';
import { PlanError, quoted, quotedList } from './plan.ts';
import type { PlanContext, PlannedRow, PlanOptions } from './plan.ts';
import { planManifest } from './planManifest.ts';
import { checkEncoding } from './text.ts';
import { isAudio, type FolderEntry } from './walk.ts';

/** Hugging Face's AudioFolder layout, which Earshot's own export has, describes a folder in such a file. */
const METADATA_FILE = /(^|\/)metadata\.(csv|jsonl)$/i;

/** Says what importing a folder would do, row by row. It decodes no audio and changes nothing. */
export async function planImport(dir: string, options: PlanOptions = {}) {
  const { manifest, encoding, timeZone, company, contributor } = options;
  if (encoding !== undefined) checkEncoding(encoding);
  if (timeZone !== undefined) checkTimeZone(timeZone);
  const context = { ...options, notes: new Set<string>() };
  const folder = new Folder(dir, context.notes);

  const planning =
    manifest === undefined ? planFolder(folder, context) : planManifest(manifest, folder, '', context);
  const rows = await planning.catch((error: unknown) => {
    // What was assumed so far, such as the encoding, may be the cause of a refusal.
    throw error instanceof PlanError ? new PlanError([...context.notes, error.message].join('\n')) : error;
  });
  // The `file` of a bad row is in the set too, so that it is reported only once.
  const planned = new Set(rows.map(({ file }) => file));
  const unplanned = folder.entries.filter(({ file }) => !planned.has(file));
  const leftOut = unplanned.filter(isAudio).map(({ file }) => file);
  if (leftOut.length > 0) {
    const count = leftOut.length === 1 ? '1 audio file' : `${leftOut.length} audio files`;
    context.notes.add(`The manifest leaves out ${count} in the folder: ${quotedList(leftOut)}.`);
  }

  for (const row of rows) {
    if ('error' in row) continue;
    if (company) row.fields.company ??= company;
    if (contributor) row.fields.contributor ??= contributor;
  }
  return { rows, notes: [...context.notes] };
}

function checkTimeZone(timeZone: string): void {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
  } catch {
    throw new PlanError(`${quoted(timeZone)} is not a time zone. Use a name such as Europe/Berlin.`);
  }
}

/** A metadata file speaks for everything below it. Any other audio file has its folder as its category. */
async function planFolder(folder: Folder, context: PlanContext): Promise<PlannedRow[]> {
  const rows: PlannedRow[] = [];
  const described = new Set<string>();
  for (const entry of folder.entries.filter(({ file, problem }) => !problem && METADATA_FILE.test(file))) {
    const listed = await planMetadataFile(entry, folder, context);
    if (listed.length > 0) described.add(posix.dirname(entry.file));
    for (const row of listed) rows.push({ ...row, metadataFile: entry.file });
  }
  if (context.column && described.size === 0)
    throw new PlanError('--column needs a manifest. Add --manifest FILE.');

  const isDescribed = (path: string): boolean =>
    described.has(path) || (path !== '.' && isDescribed(posix.dirname(path)));
  const listedPaths = new Set(rows.map((row) => 'path' in row && row.path));
  const skipped: string[] = [];
  for (const entry of folder.entries) {
    const { file, path, problem } = entry;
    const isUnreadableFolder = file.endsWith('/');
    if (listedPaths.has(path) || isDescribed(file)) continue;
    if (!isAudio(entry) && !isUnreadableFolder) skipped.push(file);
    else if (problem) rows.push({ line: null, file, error: `${quoted(file)} ${problem}.` });
    else rows.push({ line: null, file, path, images: [], fields: { category: folder.categoryOf(file) } });
  }
  checkLimit(rows.length, MAX_ROWS, 'audio files');
  if (skipped.length > 0) {
    const count = skipped.length === 1 ? '1 file that is' : `${skipped.length} files that are`;
    context.notes.add(`Skipped ${count} not audio: ${quotedList(skipped, 3)}.`);
  }
  if (rows.length === 0) context.notes.add('The folder holds no audio files.');
  return rows;
}

async function planMetadataFile({ file, path }: FolderEntry, folder: Folder, context: PlanContext) {
  try {
    const rows = await planManifest(path, folder, posix.dirname(file), context);
    context.notes.add(`Read ${quoted(file)} as the manifest of its folder.`);
    return rows;
  } catch (error) {
    if (!(error instanceof PlanError)) throw error;
    if (!(error instanceof NoFileColumn)) throw new PlanError(`${file}: ${error.message}`);
    context.notes.add(`Did not use ${quoted(file)}. ${error.message}`);
    return [];
  }
}
