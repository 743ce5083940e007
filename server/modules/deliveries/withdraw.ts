import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, mapBatches, singleRow, type Db } from '../../db/index.ts';
import { deliveries, deliveryItems, submissions, type DeliveryRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { cleanUpAfterWithdrawal, withdrawAll } from '../contributors/index.ts';
import { removeDiscardedFiles } from '../media/index.ts';
import { forgetArrivalKeys, submissionIdBatches } from '../submissions/index.ts';
import { dropAllParts } from './parts.ts';
import { adminWithId, lockDelivery, recordDeliveryEvent, requireDraft, updateDelivery } from './store.ts';

const isLive = isNull(submissions.withdrawn_at);

/** A corrected batch can bring its audio back, except what had been approved, and so may have been paid for. */
async function withdrawBatch(ctx: Context, tx: Db, admin: Actor | null, ids: string[]) {
  const { id, status } = submissions;
  const live = idsOf(
    await tx
      .select({ id })
      .from(submissions)
      .where(and(inIds(id, ids), isLive)),
  );
  await withdrawAll(tx, ctx.now(), admin, inIds(id, live));
  const unpaid = await tx
    .select({ id })
    .from(submissions)
    .where(and(inIds(id, live), ne(status, 'approved')));
  await forgetArrivalKeys(tx, idsOf(unpaid));
}

/** Withdraws whatever a withdrawn delivery still has. It can be repeated, and run on two servers at once. */
export async function finishWithdrawal(ctx: Context, { id, withdrawn_by }: DeliveryRow) {
  for await (const ids of submissionIdBatches(ctx.db, and(eq(submissions.delivery_id, id), isLive)))
    await mapBatches(ids, (batch) =>
      changeQueue(ctx, (tx) => withdrawBatch(ctx, tx, adminWithId(withdrawn_by), batch)),
    );
  const ofDelivery = eq(deliveryItems.delivery_id, id);
  await ctx.db.delete(deliveryItems).where(and(ofDelivery, eq(deliveryItems.outcome, 'waiting')));
  await ctx.db
    .update(deliveryItems)
    .set({ file: '', message: null })
    .where(and(ofDelivery, sql`(file <> '' or message is not null)`));
  await ctx.db.update(deliveries).set({ stage: 'withdrawn' }).where(eq(deliveries.id, id));
  await cleanUpAfterWithdrawal(ctx);
}

/** Stops the import, and then withdraws the recordings. If that is cut short, the background job finishes it. */
export async function withdrawDelivery(ctx: Context, admin: Actor, id: string) {
  const withdrawn = await ctx.db.transaction(async (tx) => {
    const delivery = await lockDelivery(tx, id);
    if (delivery.stage === 'draft') throw Refusal.conflict('This delivery is a draft. Discard it instead.');
    if (delivery.withdrawn_at) return delivery;
    const count = await tx.$count(submissions, and(eq(submissions.delivery_id, id), isLive));
    await dropAllParts(tx, id);
    await recordDeliveryEvent(ctx, tx, admin, 'delivery_withdrawn', delivery, { count });
    const marks = { withdrawn_at: ctx.now().toISOString(), withdrawn_by: admin.id, attached_manifest: null };
    return singleRow(
      await updateDelivery(ctx, tx, id, {
        ...marks,
        stage: 'withdrawing',
        run_id: null,
        error: null,
      }).returning(),
    );
  });
  await finishWithdrawal(ctx, withdrawn);
}

export async function discardDraft(ctx: Context, id: string) {
  await ctx.db.transaction(async (tx) => {
    requireDraft(await lockDelivery(tx, id));
    await dropAllParts(tx, id);
    await tx.delete(deliveryItems).where(eq(deliveryItems.delivery_id, id));
    await tx.delete(deliveries).where(eq(deliveries.id, id));
  });
  await removeDiscardedFiles(ctx);
}
