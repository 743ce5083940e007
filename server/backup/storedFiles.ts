import { rm } from 'node:fs/promises';
import { sql } from 'drizzle-orm';
import type { Context, Progress } from '../context.ts';
import { queryRow, queryRows, type Db } from '../db/db.ts';
import { mapConcurrent } from '../files/mapConcurrent.ts';
import type { TempDir } from '../files/tempFiles.ts';
import { verifiedContent } from '../modules/media/index.ts';

const BATCH = 1000;

/** Yields each file that the database names, with its content if that matches its hash, or else what is wrong. */
export async function* storedFiles(ctx: Context, db: Db, temp: TempDir, progress: Progress) {
  async function* named() {
    for (let after: string | undefined = ''; after !== undefined;) {
      const batch: { sha256: string; size: number }[] = await queryRows(
        db,
        sql`select sha256, max(size)::float8 as size from files where sha256 > ${after} group by 1 order by 1 limit ${BATCH}`,
      );
      yield* batch;
      after = batch.at(-1)?.sha256;
    }
  }
  const { total } = await queryRow<{ total: number }>(
    db,
    sql`select count(distinct sha256)::int as total from files`,
  );
  let done = 0;
  const read = async (file: { sha256: string; size: number }) => ({
    ...file,
    content: await verifiedContent(ctx, temp, file),
  });
  for await (const file of mapConcurrent(named(), 8, read)) {
    progress.signal.throwIfAborted();
    yield file;
    if (typeof file.content !== 'string' && !Buffer.isBuffer(file.content)) await rm(file.content.path);
    progress.report(++done, total);
  }
}

export const submissionsUsing = (db: Db, sha256: string) =>
  queryRows<{ id: string; kind: string; name: string }>(
    db,
    sql`select submission_id as id, kind, original_name as name from files join submission_details using (submission_id) where sha256 = ${sha256}`,
  );

/** Gives a line for each submission that still needs the damaged file. */
export async function damageReport(ctx: Context, sha256: string, damage: string) {
  return (await submissionsUsing(ctx.db, sha256)).map(
    ({ id, kind, name }) => `The ${kind} file of ${id} (${name}) is ${damage}.`,
  );
}
