import { and, eq, isNull } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { goldClips, reviews } from '../../db/schema/index.ts';
import { recordEvent, type NewEvent } from '../events/index.ts';
import { lockAndValidate } from '../submissions/index.ts';
import { changeQueueInBatches } from './changeQueue.ts';

export const isGold = async (db: Db, submissionId: string) =>
  (await db.$count(goldClips, eq(goldClips.submission_id, submissionId))) > 0;

export const markGold = (ctx: Context, admin: Actor, ids: string[], gold: boolean) =>
  changeQueueInBatches(ctx, ids, async (tx, batch) => {
    const bySample = await tx
      .select({ id: reviews.submission_id })
      .from(reviews)
      .where(
        and(inIds(reviews.submission_id, batch), isNull(reviews.revoked_at), eq(reviews.method, 'sample')),
      );
    const unheard = new Set(idsOf(bySample));
    const result = await lockAndValidate(tx, batch, ({ id, decided_at }) => {
      if (!decided_at) return 'Only a decided recording can be gold.';
      return gold && unheard.has(id) ? 'Nobody has heard it: it was approved by a spot check.' : undefined;
    });
    const decisions = tx
      .select({ submission_id: reviews.submission_id, review_id: reviews.id })
      .from(reviews)
      .where(and(inIds(reviews.submission_id, result.successful_ids), isNull(reviews.revoked_at)));
    const changed = gold
      ? await tx.insert(goldClips).select(decisions).onConflictDoNothing().returning()
      : await tx.delete(goldClips).where(inIds(goldClips.submission_id, result.successful_ids)).returning();
    const type = gold ? 'gold_marked' : 'gold_unmarked';
    const events = changed.map(({ submission_id }): NewEvent => ({ type, submission_id }));
    await recordEvent(tx, ctx.now(), admin, events);
    return result;
  });
