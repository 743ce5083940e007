import { sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { explainedPayoutEvents, type EventType } from '#contract/events';
import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { payoutCauses, payouts, type PayoutRow } from '../../db/schema/index.ts';
import { recordEvent } from '../events/index.ts';
import { isSendableSql, payoutAddressSql } from './queries.ts';

type Change = PgUpdateSetSource<typeof payouts>;

export const eventOf = {
  REQUESTED: 'payout_retried',
  IN_PROGRESS: 'payout_pending',
  COMPLETED: 'payout_completed',
  FAILED: 'payout_failed',
  UNCLAIMED: 'payout_unclaimed',
} as const;

/** These values end the polling of a payout, and any request for a person's attention. */
export const noFollowUp = { needs_attention: false, next_check_at: null };

/** These values make a payout requested again, with nothing left of its last attempt. */
export const unsent = {
  ...noFollowUp,
  status: 'REQUESTED',
  error_message: null,
  channel: null,
  address: null,
  sent_at: null,
  file_id: null,
  attempt_id: null,
  sends: 0,
  batch_id: null,
} as const;

/** Keeps the payouts' present messages for the audit log, and returns the id of each by its payout's. */
async function keepCauses(tx: Db, changed: PayoutRow[]) {
  const causes = changed.flatMap(({ id, error_message }) =>
    error_message ? { payout_id: id, message: error_message } : [],
  );
  const kept = causes.length ? await tx.insert(payoutCauses).values(causes).returning() : [];
  return new Map(kept.map(({ id, payout_id }) => [payout_id, id]));
}

/** Updates the matching payouts, and records an event for each that keeps the ids of its attempt. */
export async function transition(
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  type: EventType,
  where: SQL | undefined,
  change: Change,
) {
  const changed = await tx.update(payouts).set(change).where(where).returning();
  const causeIds = await keepCauses(tx, explainedPayoutEvents.includes(type) ? changed : []);
  const events = changed.map(({ id, contributor_id, attempt_id, batch_id, file_id }) => ({
    type,
    user_id: contributor_id,
    data: {
      payout_id: id,
      ...(attempt_id && { attempt_id, batch_id }),
      ...(file_id && { file_id }),
      ...(causeIds.has(id) && { cause_id: causeIds.get(id) }),
    },
  }));
  await recordEvent(tx, ctx.now(), actor, events);
  return changed;
}

/** Hands the oldest sendable payouts to a file or to PayPal. They leave REQUESTED, so only one can take them. */
export const startSending = (
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  which: SQL,
  limit: number,
  channel: Change,
) =>
  transition(
    ctx,
    tx,
    actor,
    'payout_sent',
    sql`status = 'REQUESTED' and id = any(array(
      select id from payouts where ${isSendableSql} and ${which} order by requested_at, id limit ${limit} for update skip locked))`,
    {
      ...channel,
      status: 'IN_PROGRESS',
      sent_at: ctx.now().toISOString(),
      address: sql`(select ${payoutAddressSql} from users where users.id = payouts.contributor_id)`,
    },
  );
