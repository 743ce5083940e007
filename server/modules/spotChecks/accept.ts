import { sql } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { findById, idsOf, type Db } from '../../db/index.ts';
import { spotChecks } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { recordEvent } from '../events/index.ts';
import { getLot, updateSpotCheck, type Lot } from '../lots/index.ts';
import { recordDecisions } from '../reviews/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { findUser } from '../users/index.ts';
import { assessRest, mapRest } from './rest.ts';

function requirePassed({ state, judged, sample_size, bad, accept_up_to }: Lot) {
  if (state === 'sampling')
    throw Refusal.conflict(`The sample is not finished: ${judged} of ${sample_size} have been heard.`);
  if (state === 'failed') {
    const why =
      bad > accept_up_to
        ? `${bad} of the sample were bad, and it allowed ${accept_up_to}`
        : 'people have found more bad recordings in it than were promised';
    throw Refusal.conflict(`This lot failed, so it goes to full review: ${why}.`);
  }
  if (state === 'abandoned') throw Refusal.conflict('This spot check has been abandoned.');
}

/**
 * Returns the admin in whose name the rest is to be approved, or nothing where that has been done. Whatever can change
 * a decision takes the assignment lock, so a sample that has passed here cannot change before this commits.
 */
async function markAccepted(ctx: Context, tx: Db, admin: Actor, id: string): Promise<Actor | undefined> {
  const lot = await getLot(tx, id);
  requirePassed(lot);
  if (lot.accepted_by) {
    const first = orNotFound(await findUser(tx, lot.accepted_by), 'User');
    if (lot.unfinished) return first;
    // Repeating one's own acceptance, such as by a double tap, is no error and changes nothing.
    if (first.id === admin.id) return undefined;
    throw Refusal.conflict(`This spot check was already accepted by ${first.email ?? 'another admin'}.`);
  }
  const at = ctx.now();
  await updateSpotCheck(tx, id, {
    stage: 'accepted',
    accepted_at: at.toISOString(),
    accepted_by: admin.id,
    bad_when_accepted: lot.bad,
    unfinished: true,
  });
  await recordEvent(tx, at, admin, {
    type: 'spot_check_accepted',
    data: { spot_check_id: id, count: lot.size },
  });
  return admin;
}

/** Approves the rest of a lot that has passed. It commits in batches, and one that is cut short can be sent again. */
export async function acceptSpotCheck(ctx: Context, admin: Actor, id: string) {
  const approver = await changeQueue(ctx, (tx) => markAccepted(ctx, tx, admin, id));
  if (!approver) return;
  const whileAccepted = (work: (tx: Db) => Promise<unknown>) =>
    changeQueue(ctx, async (tx) => {
      if ((await findById(tx, spotChecks, id))?.stage !== 'accepted')
        throw Refusal.conflict('This spot check has been taken back meanwhile.');
      await work(tx);
    });

  await mapRest(ctx.db, id, (batch) =>
    whileAccepted(async (tx) => {
      await lockSubmissions(tx, batch);
      const ids = idsOf((await assessRest(tx, approver.id, batch)).filter(({ obstacle }) => !obstacle));
      await recordDecisions(tx, ctx.now(), approver, ids, { decision: 'approve' }, { method: 'sample' });
      await updateSpotCheck(tx, id, { approved: sql`approved + ${ids.length}` });
    }),
  );
  await whileAccepted((tx) => updateSpotCheck(tx, id, { unfinished: false }));
}
