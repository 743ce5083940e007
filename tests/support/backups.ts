import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { withTempDir } from '../../server/files/tempFiles.ts';
import { saveFile } from '../../server/files/zip/save.ts';
import { zipStream } from '../../server/files/zip/write.ts';
import { unzip } from './zip.ts';

export const entriesOf = (file) => unzip(readFileSync(file));

/** The rows of a table in a backup's entries, as a list for each part. */
export const partsOf = (entries, table) =>
  Object.keys(entries)
    .filter((name) => name.startsWith(`tables/${table}/`))
    .map((name) => JSON.parse(gunzipSync(entries[name])));

/** Entries in which a table's rows are one part, as the first release wrote up to 1,000 rows of any size. */
export function withOnePart(entries, table, rows = partsOf(entries, table).flat()) {
  const first = `tables/${table}/1.json.gz`;
  const { 'end.json': end, ...rest } = entries;
  const ending = JSON.parse(end);
  ending.rows += rows.length - partsOf(entries, table).flat().length;
  return {
    ...Object.fromEntries(
      Object.entries(rest).filter(([name]) => name === first || !name.startsWith(`tables/${table}/`)),
    ),
    [first]: gzipSync(JSON.stringify(rows), { level: 1 }),
    'end.json': Buffer.from(JSON.stringify(ending)),
  };
}

export const writeBackup = (app, file, entries) =>
  withTempDir(app.ctx.tempRoot, (temp) => {
    const listed = Object.entries(entries).map(([name, content]) => ({ name, content }));
    return saveFile(file, zipStream(listed, temp, new Date()));
  });

/** About 59 kB of JSON, with the characters that each layer of a backup must escape. */
export const largeMetadata = (seed) => ({
  note: `${seed} (é, "quoted") \\ 🔔`,
  // Search leaves out a long value that has no spaces. Indexing it would take most of a test's time.
  text: `${seed}(,"quoted")\\${'x'.repeat(80)}`.repeat(580),
});
