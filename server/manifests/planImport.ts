import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { partition } from 'es-toolkit';
import { Refusal } from '../errors.ts';
import { NoFileColumn } from './columns.ts';
import { likelyManifests, METADATA_FILE } from './findManifest.ts';
import type { Folder } from './folder.ts';
import { checkLimit, placeOf, quoted, quotedList, refusal } from './plan.ts';
import type { PlanContext, PlannedRow, UsableRow } from './plan.ts';
import { planManifest } from './planManifest.ts';
import { isAudio, type FolderEntry } from './walk.ts';

/** Says what importing a folder would do, row by row. It decodes no audio and changes nothing. */
export async function planImport(
  folder: Folder,
  manifest: string | Buffer | undefined,
  context: PlanContext,
) {
  // A delivery is from one company, so a manifest's column of that name is only metadata.
  const column = context.isDelivery ? { ...context.column, company: '' } : context.column;
  const rows =
    manifest === undefined
      ? await planFolder(folder, context)
      : await planManifest(manifest, folder, '', { ...context, column });

  // The `file` of a bad row is in the set too, so that it is reported only once.
  const planned = new Set(rows.map(({ file }) => file));
  const unplanned = folder.entries.filter(({ file }) => !planned.has(file));
  return { rows, unlisted: unplanned.filter(isAudio).map(({ file }) => file) };
}

/** Plans what `earshot import` was asked for. A ZIP or a delivery brings its own manifest, unless one is named. */
export async function planCommand(folder: Folder, context: PlanContext) {
  const manifest = await manifestFor(folder, context);
  const plan = await planImport(folder, manifest, context);
  const { unlisted } = plan;
  if (unlisted.length > 0) {
    const count = unlisted.length === 1 ? '1 audio file' : `${unlisted.length} audio files`;
    context.notes.add(`The manifest leaves out ${count} in the folder: ${quotedList(unlisted)}.`);
  }
  return plan;
}

async function manifestFor(folder: Folder, { manifest, notes, isDelivery }: PlanContext) {
  if (manifest === false) return undefined;
  if (manifest !== undefined) {
    const inZip =
      !folder.root && !existsSync(manifest) && folder.entries.find(({ file }) => file === manifest);
    return inZip ? folder.readTable(inZip.path) : manifest;
  }
  if (folder.root && !isDelivery) return undefined;
  const [table, ...others] = likelyManifests(folder);
  if (!table) return undefined;
  if (others.length > 0) {
    const names = quotedList([table, ...others].map(({ file }) => file));
    throw refusal(`There are several tables: ${names}. Choose one with --manifest, or pass --no-manifest.`);
  }
  notes.add(`Read ${quoted(table.file)} as the manifest. If it is not one, pass --no-manifest.`);
  return folder.readTable(table.path);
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
    const rows = await planManifest(
      folder.root ? path : await folder.readTable(path),
      folder,
      posix.dirname(file),
      context,
    );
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
