import { rm } from 'node:fs/promises';
import { countDistinct, gt, sql } from 'drizzle-orm';
import type { Context, Progress } from '../context.ts';
import { queryRows, singleRow, type Db } from '../db/index.ts';
import { deliveryParts, files } from '../db/schema/index.ts';
import { mapConcurrent } from '../files/mapConcurrent.ts';
import type { TempDir } from '../files/tempFiles.ts';
import { verifiedContent } from '../modules/media/index.ts';

const BATCH = 1000;
const READ_AHEAD = 8;

/** The parts of a delivery that is still on its way in are kept too. One that is lost can be sent again. */
const isOnlyPart = sql`not exists (select from files where sha256 = delivery_parts.sha256)`;

async function* filesNamedIn(db: Db) {
  const batchAfter = (last = '') =>
    db
      .selectDistinctOn([files.sha256], { sha256: files.sha256, size: files.size })
      .from(files)
      .where(gt(files.sha256, last))
      .orderBy(files.sha256)
      .limit(BATCH);
  for (let batch = await batchAfter(); batch.length; batch = await batchAfter(batch.at(-1)?.sha256))
    yield* batch;
  yield* await db
    .selectDistinct({ sha256: deliveryParts.sha256, size: deliveryParts.size })
    .from(deliveryParts)
    .where(isOnlyPart);
}

/** Yields each file that the database names, with its content if that matches its hash, or else what is wrong. */
export async function* storedFiles(ctx: Context, db: Db, temp: TempDir, progress: Progress) {
  const total =
    singleRow(await db.select({ n: countDistinct(files.sha256) }).from(files)).n +
    singleRow(
      await db
        .select({ n: countDistinct(deliveryParts.sha256) })
        .from(deliveryParts)
        .where(isOnlyPart),
    ).n;
  let done = 0;
  const read = async (file: { sha256: string; size: number }) => ({
    ...file,
    content: await verifiedContent(ctx, temp, file),
  });
  for await (const file of mapConcurrent(filesNamedIn(db), READ_AHEAD, read)) {
    progress.signal.throwIfAborted();
    yield file;
    if (typeof file.content !== 'string' && !Buffer.isBuffer(file.content)) await rm(file.content.path);
    progress.report(++done, total);
  }
}

export function submissionsUsing(db: Db, sha256: string) {
  const query = sql`select submission_id as id, kind, original_name as name
    from files join submission_details using (submission_id) where sha256 = ${sha256}`;
  return queryRows<{ id: string; kind: string; name: string }>(db, query);
}

/** Gives a line for each submission that still needs the damaged file. */
export async function damageReport(ctx: Context, sha256: string, damage: string) {
  const affected = await submissionsUsing(ctx.db, sha256);
  return affected.map(({ id, kind, name }) => `The ${kind} file of ${id} (${name}) is ${damage}.`);
}
