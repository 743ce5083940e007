import { randomUUID } from 'node:crypto';
import { eq, lt, sql, type SQL } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { lockedTransaction, queryPrepared, singleRow, type Db } from '../../db/index.ts';
import { unfinishedUploads } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import type { TempFile } from '../../files/tempFiles.ts';
import { markDiscarded, removeDiscardedFiles } from './discard.ts';

/** After this long, an unfinished upload counts as abandoned. One that was only slow stores its files again. */
const ABANDONED_MS = 3_600_000;

/** Runs `statement`, and in the same round trip counts how often these files have ever been removed from storage. */
async function runAndCountRemovals(db: Db, statement: SQL, hashes: SQL) {
  const query = sql`with changed as (${statement})
    select coalesce(sum(removals), 0)::int as n from discarded_files where sha256 = any(${hashes})`;
  return singleRow(await queryPrepared<{ n: number }>(db, query)).n;
}

/**
 * Puts an upload's files in storage, and then commits its rows with `insert`. The upload is first noted as unfinished,
 * so that the files can be cleaned up after a crash. If a withdrawal of the same bytes removed one of them in the
 * meantime, it starts again. If `insert` refuses, the files are removed at once.
 */
export async function storeThenCommit(ctx: Context, files: TempFile[], insert: (tx: Db) => Promise<void>) {
  const hashes = sql`${sql.param(files.map(({ sha256 }) => sha256))}::text[]`;
  let committed = false;
  while (!committed) {
    const id = randomUUID();
    const begin = sql`insert into unfinished_uploads (id, hashes, started_at) values (${id}, ${hashes}, ${ctx.now().toISOString()})`;
    const finish = sql`delete from unfinished_uploads where id = ${id}`;
    const removalsBefore = await runAndCountRemovals(ctx.db, begin, hashes);
    for (const file of files) await ctx.storage.put(file.sha256, file.path);
    committed = await lockedTransaction(ctx.db, 'uploads', async (tx) => {
      if ((await runAndCountRemovals(tx, finish, hashes)) !== removalsBefore) return false;
      await insert(tx);
      return true;
    }).catch(async (error: unknown) => {
      if (error instanceof Refusal)
        await discardUploads(ctx, eq(unfinishedUploads.id, id)).then(() => removeDiscardedFiles(ctx));
      throw error;
    });
  }
}

const discardUploads = (ctx: Context, which: SQL) =>
  ctx.db.transaction(async (tx) => {
    const abandoned = await tx.delete(unfinishedUploads).where(which).returning();
    if (abandoned.length) await markDiscarded(tx, [...new Set(abandoned.flatMap(({ hashes }) => hashes))]);
  });

/** Marks for removal the files of uploads that failed or were killed after storing them. */
export const discardAbandonedUploads = (ctx: Context) =>
  discardUploads(
    ctx,
    lt(unfinishedUploads.started_at, new Date(ctx.now().getTime() - ABANDONED_MS).toISOString()),
  );
