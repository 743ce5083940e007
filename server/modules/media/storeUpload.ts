import { randomUUID } from 'node:crypto';
import { lt, sql, type SQL } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { lockedTransaction, prepared, queryRows, singleRow, type Db } from '../../db/db.ts';
import { unfinishedUploads } from '../../db/schema/index.ts';
import type { TempFile } from '../../files/tempFiles.ts';
import { markDiscarded } from './discard.ts';

/** An upload that takes even longer loses nothing: it sees the removal, and stores its files again. */
const ABANDONED_MS = 3_600_000;

/** Makes a change, and counts how often these files have left the storage. */
async function removalsAt(db: Db, change: SQL, hashes: SQL) {
  const query = sql`with changed as (${change})
    select coalesce(sum(removals), 0)::int as n from discarded_files where sha256 = any(${hashes})`;
  return singleRow(await queryRows<{ n: number }>(db, prepared(query))).n;
}

/**
 * Files are in storage before the rows commit, and noted before that, so that a crash leaves none unaccounted for.
 * Arrivals commit in turns, with one another and with removals; bytes that were removed meanwhile are stored again.
 */
export async function storeThenCommit(ctx: Context, stored: TempFile[], insert: (tx: Db) => Promise<void>) {
  const hashes = sql`${sql.param(stored.map(({ sha256 }) => sha256))}::text[]`;
  for (let committed = false; !committed;) {
    const id = randomUUID();
    const begin = sql`insert into unfinished_uploads (id, hashes, started_at) values (${id}, ${hashes}, ${ctx.now().toISOString()})`;
    const finish = sql`delete from unfinished_uploads where id = ${id}`;
    const removals = await removalsAt(ctx.db, begin, hashes);
    for (const file of stored) await ctx.storage.put(file.sha256, file.path);
    committed = await lockedTransaction(ctx.db, 'uploads', async (tx) => {
      if ((await removalsAt(tx, finish, hashes)) !== removals) return false;
      await insert(tx);
      return true;
    });
  }
}

/** Lets go of what uploads stored before they failed or were killed. */
export const discardAbandonedUploads = (ctx: Context) =>
  ctx.db.transaction(async (tx) => {
    const before = new Date(ctx.now().getTime() - ABANDONED_MS).toISOString();
    const abandoned = await tx
      .delete(unfinishedUploads)
      .where(lt(unfinishedUploads.started_at, before))
      .returning();
    if (abandoned.length) await markDiscarded(tx, [...new Set(abandoned.flatMap(({ hashes }) => hashes))]);
  });
