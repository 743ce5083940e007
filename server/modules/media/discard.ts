import { eq, inArray, sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import { lockedTransaction, mapBatches, type Db } from '../../db/index.ts';
import { deliveryParts, discardedFiles, files } from '../../db/schema/index.ts';

/** Marks files for removal. Call it in the transaction that deletes their rows, so that a crash forgets none. */
export async function markDiscarded(tx: Db, hashes: string[]) {
  await tx.execute(sql`
    insert into discarded_files (sha256, due) select unnest(${sql.param(hashes)}::text[]), true
    on conflict (sha256) do update set due = true`);
}

/** Removes the marked files from storage, except those that a submission or a delivery still uses. */
export async function removeDiscardedFiles(ctx: Context, signal?: AbortSignal) {
  const due = await ctx.db.select().from(discardedFiles).where(eq(discardedFiles.due, true));
  await mapBatches(
    due.map(({ sha256 }) => sha256),
    async (hashes) => {
      if (signal?.aborted) return;
      // Storage is called inside this transaction on purpose: no upload may commit between the look-up and the removal.
      await lockedTransaction(ctx.db, 'uploads', async (tx) => {
        const done = { due: false, removals: sql`removals + 1` };
        await tx.update(discardedFiles).set(done).where(inArray(discardedFiles.sha256, hashes));
        const used = await tx
          .selectDistinct({ sha256: files.sha256 })
          .from(files)
          .where(inArray(files.sha256, hashes))
          .union(
            tx
              .select({ sha256: deliveryParts.sha256 })
              .from(deliveryParts)
              .where(inArray(deliveryParts.sha256, hashes)),
          );
        const unused = hashes.filter((hash) => !used.some(({ sha256 }) => sha256 === hash));
        for (const hash of unused) await ctx.storage.remove(hash);
      });
    },
    // Where the storage is far away, one removal can take a whole batch's time.
    { smallest: 1 },
  );
}
