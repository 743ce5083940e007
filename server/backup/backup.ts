import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Context, Progress } from '../context.ts';
import { idsOf, type Db } from '../db/index.ts';
import { knownMigrations, schemaVersion } from '../db/migrate.ts';
import { Refusal } from '../errors.ts';
import { withTempDir, type TempDir } from '../files/tempFiles.ts';
import { saveFile } from '../files/zip/save.ts';
import { zipStream, type ZipEntry } from '../files/zip/write.ts';
import { BACKUP_VERSION, type Ending } from './format.ts';
import { inParts } from './parts.ts';
import { damageReport, storedFiles, submissionsUsing } from './storedFiles.ts';
import { dumpRows, tablesToDump } from './tables.ts';

const json = (value: unknown) => Buffer.from(JSON.stringify(value));

async function* entriesOf(
  ctx: Context,
  snapshot: Db,
  at: Date,
  temp: TempDir,
  ending: Ending,
  progress: Progress,
): AsyncGenerator<ZipEntry> {
  const manifest = {
    format: 'earshot-backup',
    version: BACKUP_VERSION,
    schema: await schemaVersion(snapshot),
    created_at: at,
  };
  // This release would take a newer one's tables for someone else's, and leave them out.
  if (manifest.schema > knownMigrations().length)
    throw Refusal.conflict('A newer Earshot has migrated this data. Make the backup with that one.');
  yield { name: 'manifest.json', content: json(manifest) };
  for (const table of await tablesToDump(snapshot)) {
    let part = 0;
    for await (const texts of inParts(dumpRows(snapshot, table))) {
      progress.signal.throwIfAborted();
      ending.rows += texts.length;
      const content = await promisify(gzip)(json(texts), { level: 3 });
      yield { name: `tables/${table.name}/${++part}.json.gz`, content };
    }
  }
  for await (const { sha256, content } of storedFiles(ctx, snapshot, temp, progress)) {
    if (typeof content !== 'string') {
      ending.files += 1;
      yield { name: `files/${sha256}`, content };
      continue;
    }
    // One lost file must not cost the backup of all the rest.
    const problems = await damageReport(ctx, sha256, content);
    if (problems.length) ending.problems.push(...problems);
    else ending.withdrawn.push(...idsOf(await submissionsUsing(snapshot, sha256)));
  }
  yield { name: 'end.json', content: json(ending) };
}

/** Writes all rows as of one moment, and their files. The result holds everything, so only its owner may read it. */
export function backUp(ctx: Context, path: string, progress: Progress) {
  const at = ctx.now();
  const ending: Ending = { rows: 0, files: 0, withdrawn: [], problems: [] };
  return withTempDir(ctx.tempRoot, async (temp) => {
    await ctx.snapshot(temp.newPath(), (snapshot) => {
      const entries = entriesOf(ctx, snapshot, at, temp, ending, progress);
      return saveFile(path, zipStream(entries, temp, at), { mode: 0o600, flush: true });
    });
    return ending;
  });
}
