import { rm } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import type { Context, Watcher } from '../context.ts';
import { only, rows, type Db } from '../db/db.ts';
import { mapAhead } from '../files/mapConcurrent.ts';
import type { Scratch } from '../files/tempFiles.ts';
import { verifiedContent } from '../modules/media/index.ts';

const BATCH = 1000;

/** Each file that `db` names, once, as checked content or with what is wrong with it. */
export async function* storedFiles(ctx: Context, db: Db, scratch: Scratch, watcher: Watcher) {
  async function* named() {
    for (let after: string | undefined = ''; after !== undefined;) {
      const batch: { sha256: string; size: number }[] = await rows(
        db,
        sql`select sha256, max(size)::float8 as size from files where sha256 > ${after} group by 1 order by 1 limit ${BATCH}`,
      );
      yield* batch;
      after = batch.at(-1)?.sha256;
    }
  }
  const { total } = only(
    await rows<{ total: number }>(db, sql`select count(distinct sha256)::int as total from files`),
  );
  let done = 0;
  const read = async (file: { sha256: string; size: number }) => ({
    ...file,
    content: await verifiedContent(ctx, scratch, file),
  });
  for await (const file of mapAhead(named(), 8, read)) {
    watcher.signal.throwIfAborted();
    yield file;
    if (typeof file.content !== 'string' && !Buffer.isBuffer(file.content)) await rm(file.content.path);
    watcher.progress(++done, total);
  }
}

export const holdersOf = (db: Db, sha256: string) =>
  rows<{ id: string; kind: string; name: string }>(
    db,
    sql`select submission_id as id, kind, original_name as name from files join submission_details using (submission_id) where sha256 = ${sha256}`,
  );

/** A line for each submission that still needs the file. */
export async function damageReport(ctx: Context, sha256: string, damage: string) {
  return (await holdersOf(ctx.db, sha256)).map(
    ({ id, kind, name }) => `The ${kind} file of ${id} (${name}) is ${damage}.`,
  );
}
