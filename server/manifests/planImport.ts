import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { partition } from 'es-toolkit';
import { Refusal } from '../errors.ts';
import { NoFileColumn } from './columns.ts';
import { Folder } from './folder.ts';
import { checkLimit, placeOf, quoted, quotedList, refusal } from './plan.ts';
import type { PlanContext, PlannedRow, UsableRow } from './plan.ts';
import { planManifest } from './planManifest.ts';
import { isAudio, type FolderEntry } from './walk.ts';

/** Hugging Face's AudioFolder layout, which Earshot's own export has, describes a folder in such a file. */
const METADATA_FILE = /(^|\/)metadata\.(csv|jsonl)$/i;

/** Says what importing a folder would do, row by row. It decodes no audio and changes nothing. */
export async function planImport(dir: string, context: PlanContext): Promise<PlannedRow[]> {
  const { manifest, notes } = context;
  const folder = new Folder(dir, notes);
  const rows =
    manifest === undefined
      ? await planFolder(folder, context)
      : await planManifest(manifest, folder, '', context);

  // The `file` of a bad row is in the set too, so that it is reported only once.
  const planned = new Set(rows.map(({ file }) => file));
  const unplanned = folder.entries.filter(({ file }) => !planned.has(file));
  const leftOut = unplanned.filter(isAudio).map(({ file }) => file);
  if (leftOut.length > 0) {
    const count = leftOut.length === 1 ? '1 audio file' : `${leftOut.length} audio files`;
    notes.add(`The manifest leaves out ${count} in the folder: ${quotedList(leftOut)}.`);
  }
  return rows;
}

/** A metadata file speaks for everything below it. Any other audio file has its folder as its category. */
async function planFolder(folder: Folder, context: PlanContext): Promise<PlannedRow[]> {
  const { company, contributor, notes } = context;
  const rows: PlannedRow[] = [];
  const described = new Set<string>();
  for (const entry of folder.entries.filter(({ file, problem }) => !problem && METADATA_FILE.test(file))) {
    const listed = await planMetadataFile(entry, folder, context);
    if (listed.length > 0) described.add(posix.dirname(entry.file));
    for (const row of listed) rows.push({ ...row, metadataFile: entry.file });
  }
  const flag = (['column', 'sheet'] as const).find((name) => context[name]);
  if (flag && described.size === 0) throw refusal(`--${flag} needs a manifest. Add --manifest FILE.`);

  const isDescribed = (path: string): boolean =>
    described.has(path) || (path !== '.' && isDescribed(posix.dirname(path)));
  const listedPaths = new Set(rows.map((row) => 'path' in row && row.path));
  const unlisted = folder.entries.filter(({ file, path }) => !listedPaths.has(path) && !isDescribed(file));
  // A folder is among the entries only if it cannot be read, and then it fails like a recording.
  const [recordings, others] = partition(unlisted, (entry) => isAudio(entry) || entry.file.endsWith('/'));
  for (const { file, path, problem } of recordings) {
    const fields = { category: folder.categoryOf(file), company, contributor };
    if (problem) rows.push({ line: null, file, error: `${quoted(file)} ${problem}.` });
    else rows.push({ line: null, file, path, images: [], fields });
  }
  const skipped = others.map(({ file }) => file);
  checkLimit(rows.length, 'rows', 'The list of audio files in the folder');
  if (skipped.length > 0) {
    const count = skipped.length === 1 ? '1 file that is' : `${skipped.length} files that are`;
    notes.add(`Skipped ${count} not audio that Earshot reads: ${quotedList(skipped, 3)}.`);
  }
  if (rows.length === 0) notes.add('The folder holds no audio files.');
  return rows;
}

async function planMetadataFile({ file, path }: FolderEntry, folder: Folder, context: PlanContext) {
  try {
    const rows = await planManifest(path, folder, posix.dirname(file), context);
    context.notes.add(`Read ${quoted(file)} as the manifest of its folder.`);
    return rows;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!(error instanceof NoFileColumn)) throw refusal(`${file}: ${error.message}`);
    context.notes.add(`Did not use ${quoted(file)}. ${error.message}`);
    return [];
  }
}

/** The first row for a file wins. A later row that differs is an error, unless it has its own id. */
export function refuseRepeats(rows: PlannedRow[], notes: Set<string>): PlannedRow[] {
  const winners = new Map<string, UsableRow>();
  return rows.map((row) => {
    if ('error' in row) return row;
    const { file, path, fields, images } = row;
    const key = fields.external_id ? `${path}\0${fields.external_id}` : path;
    const first = winners.get(key) ?? row;
    const firstForFile = winners.get(path) ?? row;
    winners.set(key, first).set(path, firstForFile);

    if (first === row && firstForFile !== row)
      notes.add(`${placeOf(row)}: ${file} is also on ${placeOf(firstForFile)}, but has its own external_id.`);
    if (first === row || isDeepStrictEqual([first.fields, first.images], [fields, images])) return row;
    return { ...row, error: `The row differs from ${placeOf(first)}, which has the same file and wins.` };
  });
}
