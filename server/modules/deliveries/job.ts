import { sql, type SQL } from 'drizzle-orm';
import { DRAFT_DAYS } from '#contract/deliveries';
import type { Context } from '../../context.ts';
import { deliveries, type DeliveryRow } from '../../db/schema/index.ts';
import { describeError } from '../../errors.ts';
import { importItems } from './importItems.ts';
import { missingParts } from './parts.ts';
import { claimRun, RunEnded } from './run.ts';
import { openStaged } from './stagedBatch.ts';
import { discardDraft, finishWithdrawal } from './withdraw.ts';

const DAY_MS = 86_400_000;

async function importIfReady(ctx: Context, delivery: DeliveryRow, signal: AbortSignal) {
  if ((await missingParts(ctx.db, delivery)).length) return;
  const run = await claimRun(ctx, delivery.id);
  if (run)
    await importItems(ctx, run, (claimed) => openStaged(ctx, claimed), { signal, report: () => undefined });
}

/** This is the background job. It finishes withdrawals, discards old drafts, and imports the batches that have arrived. */
export async function advanceDeliveries(ctx: Context, signal: AbortSignal) {
  const daysAgo = (days: number) => new Date(ctx.now().getTime() - days * DAY_MS).toISOString();
  async function forEach(which: SQL, work: (delivery: DeliveryRow) => Promise<void>) {
    for (const delivery of await ctx.db
      .select()
      .from(deliveries)
      .where(which)
      .orderBy(deliveries.started_at)) {
      if (signal.aborted) return;
      // One delivery that cannot go on must not hold up the others.
      await work(delivery).catch((error: unknown) => {
        if (!(error instanceof RunEnded)) ctx.log.warn(describeError(error), 'a delivery could not go on');
      });
    }
  }
  await forEach(sql`stage = 'withdrawing'`, (delivery) => finishWithdrawal(ctx, delivery));
  await forEach(sql`stage = 'draft' and updated_at < ${daysAgo(DRAFT_DAYS)}`, ({ id }) =>
    discardDraft(ctx, id),
  );
  await forEach(sql`stage = 'importing' and source <> 'command'`, (delivery) =>
    importIfReady(ctx, delivery, signal),
  );
}
