import { and, eq, isNull } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { reviews } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { recordEvent } from '../events/index.ts';
import { getLot, updateSpotCheck, type Lot } from '../lots/index.ts';
import { revokeReviews } from '../reviews/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { mapRest } from './rest.ts';

// A spot check is given up in two ways: it is abandoned before acceptance, or taken back after it. Either sends the
// lot to full review, and repeating either changes nothing.

async function markAbandoned(tx: Db, at: Date, admin: Actor, { id, size, accepted_at }: Lot) {
  await updateSpotCheck(tx, id, {
    stage: 'abandoned',
    abandoned_at: at.toISOString(),
    abandoned_by: admin.id,
    unfinished: !!accepted_at,
  });
  const type = accepted_at ? 'spot_check_taken_back' : 'spot_check_abandoned';
  await recordEvent(tx, at, admin, { type, data: { spot_check_id: id, count: size } });
}

export const abandonSpotCheck = (ctx: Context, admin: Actor, id: string) =>
  changeQueue(ctx, async (tx) => {
    const lot = await getLot(tx, id);
    if (lot.state === 'accepted')
      throw Refusal.conflict('This spot check has been accepted. Take it back instead.');
    if (lot.state === 'failed')
      throw Refusal.conflict('This lot has failed, so it is in full review already.');
    if (lot.state !== 'abandoned') await markAbandoned(tx, ctx.now(), admin, lot);
  });

/** A withdrawn recording keeps its decision, as it does everywhere. */
async function reopenApprovals(tx: Db, at: Date, admin: Actor, ids: string[], note: string | undefined) {
  const kept = idsOf((await lockSubmissions(tx, ids)).filter(({ withdrawn_at }) => !withdrawn_at));
  const standing = await tx
    .select()
    .from(reviews)
    .where(and(inIds(reviews.submission_id, kept), isNull(reviews.revoked_at), eq(reviews.method, 'sample')));
  if (standing.length)
    await revokeReviews(tx, at, admin, standing, { type: 'reopened', holder: null, note, method: 'sample' });
}

/** Reopens every approval by sample. Decisions that people made, in the sample or since, stay as they are. */
export async function takeBackSpotCheck(ctx: Context, admin: Actor, id: string, note?: string) {
  const hasWork = await changeQueue(ctx, async (tx) => {
    const lot = await getLot(tx, id);
    if (!lot.accepted_at) throw Refusal.conflict('Only an accepted spot check can be taken back.');
    if (lot.state === 'abandoned') return lot.unfinished;
    await markAbandoned(tx, ctx.now(), admin, lot);
    return true;
  });
  if (!hasWork) return;
  await mapRest(ctx.db, id, (ids) =>
    changeQueue(ctx, (tx) => reopenApprovals(tx, ctx.now(), admin, ids, note)),
  );
  await changeQueue(ctx, (tx) => updateSpotCheck(tx, id, { unfinished: false }));
}
