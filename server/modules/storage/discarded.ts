import { eq, sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { takeTurn, type Db } from '../../db/db.ts';
import { discardedFiles, files } from '../../db/schema/index.ts';

/** Noted in the transaction that lets the files go, so that a crash cannot leave the audio behind. */
export async function discard(tx: Db, hashes: string[]) {
  await tx.execute(sql`
    insert into discarded_files (sha256, due) select unnest(${sql.param(hashes)}::text[]), true
    on conflict (sha256) do update set due = true`);
}

/** Removes from the storage what no submission holds any more. */
export async function removeDiscardedFiles(ctx: Context, signal?: AbortSignal) {
  for (const { sha256 } of await ctx.db.select().from(discardedFiles).where(eq(discardedFiles.due, true))) {
    if (signal?.aborted) return;
    // The one call to storage inside a transaction: no arrival may commit between the count and the removal.
    await ctx.db.transaction(async (tx) => {
      await takeTurn(tx, 'arrivals');
      const done = { due: false, removals: sql`removals + 1` };
      await tx.update(discardedFiles).set(done).where(eq(discardedFiles.sha256, sha256));
      if (!(await tx.$count(files, eq(files.sha256, sha256)))) await ctx.storage.remove(sha256);
    });
  }
}
