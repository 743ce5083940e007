import { realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { relative, sep } from 'node:path';
import { asRefusal, describeError } from '../errors.ts';
import type { PlannedRow } from '../manifests/index.ts';
import type { Run } from './control/operations.ts';
import { plain, progressBar } from './terminal.ts';

type Usable = Extract<PlannedRow, { path: string }>;

/**
 * A file is known by its path in composed Unicode, so a folder copied between macOS and Linux is not imported
 * twice. Only where the disk holds both forms of a name does each keep its own.
 */
function sourcePaths(dir: string, rows: Usable[]) {
  const root = realpathSync(dir);
  const onDisk = (row: Usable) => relative(root, row.path).split(sep).join('/');
  const composed = new Set(rows.filter((row) => onDisk(row) === row.file).map((row) => row.file));
  return (row: Usable) =>
    composed.has(row.file) && onDisk(row).normalize('NFC') === row.file ? onDisk(row) : row.file;
}

/** Rows that share an external id go one after the other, so that the first in the manifest wins. */
function inTurns(rows: PlannedRow[]) {
  const turns = new Map<string | PlannedRow, PlannedRow[]>();
  for (const row of rows) {
    const key = ('fields' in row && row.fields.external_id) || row;
    turns
      .set(key, turns.get(key) ?? [])
      .get(key)
      ?.push(row);
  }
  return turns.values();
}

function described({ fields: { category, ...rest }, images }: Usable, newCategory: boolean) {
  const extras = Object.entries({ ...rest, ...(images.length && { images: images.length }) });
  const pairs = extras.map(
    ([key, value]) => `${key}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  return [`${category}${newCategory ? ' (new category)' : ''}`, ...pairs].join(', ');
}

export async function importRows(
  run: Run,
  dir: string,
  rows: PlannedRow[],
  { createCategories = false, dryRun = false },
  signal: AbortSignal,
) {
  const counts = { added: 0, present: 0, failed: 0 };
  const bar = progressBar(dryRun ? 'Checking' : 'Importing');
  const sourcePath = sourcePaths(
    dir,
    rows.filter((row) => 'path' in row),
  );
  const previews = new Map<PlannedRow, string>();
  let halted = false;

  const label = (row: PlannedRow) => [row.line && `line ${row.line}`, row.file].filter(Boolean).join(': ');
  function fail(row: PlannedRow, cause: string) {
    counts.failed += 1;
    bar.clear();
    console.error(plain(`${label(row)}: ${cause}`));
  }

  async function send(row: Usable) {
    const fields = { ...row.fields, source_path: sourcePath(row), create_category: createCategories };
    try {
      const receipt = await run('importFile', { path: row.path, images: row.images, fields, dryRun });
      counts[receipt.outcome === 'present' || receipt.outcome === 'withdrawn' ? 'present' : 'added'] += 1;
      const known = receipt.outcome === 'withdrawn' ? 'withdrawn, and stays out' : 'already here';
      if (dryRun)
        previews.set(row, receipt.outcome === 'would_add' ? described(row, receipt.newCategory) : known);
    } catch (error) {
      const refusal = asRefusal(error);
      // Every other row would meet the same fate.
      halted ||= refusal?.kind === 'unavailable' || refusal?.kind === 'disk_full';
      const cause = (refusal?.message ?? describeError(error).cause).replace(
        `${row.file.split('/').at(-1)}: `,
        '',
      );
      fail(
        row,
        cause.startsWith('Unknown category') && !createCategories
          ? `${cause} Add it with --create-categories.`
          : cause,
      );
    }
  }

  const turns = inTurns(rows);
  async function work() {
    for (const turn of turns)
      for (const row of turn) {
        if (halted || signal.aborted) return;
        if ('error' in row) fail(row, row.error);
        else await send(row);
        bar.progress(counts.added + counts.present + counts.failed, rows.length);
      }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 6) + 2 }, work));
  bar.clear();
  for (const row of rows) if (previews.has(row)) console.log(plain(`${label(row)} -> ${previews.get(row)}`));
  return counts;
}
