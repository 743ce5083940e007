import { and, eq } from 'drizzle-orm';
import type { EventType } from '#contract/events';
import { toDecimal } from '#contract/money';
import type { PaymentProvider, Polled, Unknown } from '../../adapters/payments/provider.ts';
import type { Context } from '../../context.ts';
import { payouts, type PayoutRow } from '../../db/schema/index.ts';
import { pauseSending } from './pause.ts';
import { referenceOf } from './queries.ts';
import { eventOf, transition, unsent } from './transitions.ts';

// Each function here makes one call to PayPal about a claimed payout, and stores the result. It returns the provider's
// answer only when that was unclear, so that the caller can slow down.

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** PayPal forgets an id after 30 days, and a resend would then pay again. */
const GIVE_UP_AFTER = 25 * DAY;
/** A completed payment can still be refunded or reversed, so it is polled for this long. */
const WATCH_COMPLETED_FOR = 180 * DAY;

type Change = Partial<PayoutRow>;

export const fromNow = (ctx: Context, ms: number) => new Date(ctx.now().getTime() + ms).toISOString();
const ageOf = (ctx: Context, { sent_at }: PayoutRow) => ctx.now().getTime() - Date.parse(sent_at ?? '');

/** When to ask PayPal again. The wait grows with the age of the attempt. */
function nextCheck(ctx: Context, payout: PayoutRow, status = payout.status) {
  const age = ageOf(ctx, payout);
  if (status === 'FAILED') return null;
  if (status === 'COMPLETED') return age < WATCH_COMPLETED_FOR ? fromNow(ctx, Math.max(age, DAY)) : null;
  return fromNow(ctx, Math.min(Math.max(age / 2, MINUTE / 2), DAY));
}

/** Matches the payout only if nobody has marked, retried or sent it since it was claimed. */
const isUnchangedSql = ({ id, attempt_id, sends, status }: PayoutRow) =>
  and(
    eq(payouts.id, id),
    eq(payouts.attempt_id, attempt_id ?? id),
    eq(payouts.sends, sends),
    eq(payouts.status, status),
  );

/** Stores a change. One that people should see in the audit log names its event. */
async function save(ctx: Context, payout: PayoutRow, change: Change, event?: EventType) {
  if (event)
    await ctx.db.transaction((tx) => transition(ctx, tx, null, event, isUnchangedSql(payout), change));
  else await ctx.db.update(payouts).set(change).where(isUnchangedSql(payout));
  return undefined;
}

/** An attempt that certainly failed, through no fault of the recipient, makes the payout requested again. */
const postpone = (ctx: Context, payout: PayoutRow) => save(ctx, payout, unsent, 'payout_postponed');

export async function sendPayout(
  ctx: Context,
  provider: PaymentProvider,
  payout: PayoutRow,
): Promise<Unknown | undefined> {
  const { attempt_id: attemptId, address } = payout;
  if (!attemptId || !address || ageOf(ctx, payout) >= GIVE_UP_AFTER) {
    const error_message = `PayPal never confirmed this payout. Look up the batch ${attemptId} there, then mark it.`;
    const givenUp = { needs_attention: true, next_check_at: null, error_message };
    return save(ctx, payout, givenUp, 'payout_needs_attention');
  }
  const { currency } = ctx.config;
  const amount = toDecimal(payout.amount_minor, currency);
  const sent = await provider.send({
    attemptId,
    reference: referenceOf(payout.id),
    address,
    amount,
    currency,
  });
  if (sent.outcome === 'accepted') {
    const next_check_at = fromNow(ctx, MINUTE / 2);
    return save(ctx, payout, { batch_id: sent.batchId, error_message: null, next_check_at });
  }
  if (sent.senderProblem) await pauseSending(ctx, sent.message);

  // A refusal proves a failure only on the first send. On a later one, an earlier send may have gone through.
  if (sent.outcome === 'refused' && payout.sends === 1) {
    if (sent.senderProblem) return postpone(ctx, payout);
    const failed = { status: 'FAILED', error_message: sent.message, next_check_at: null } as const;
    return save(ctx, payout, failed, 'payout_failed');
  }
  await save(ctx, payout, { error_message: sent.message, next_check_at: nextCheck(ctx, payout) });
  return sent.outcome === 'unknown' ? sent : undefined;
}

/** An unclear answer changes no status, and only a definite failure undoes a completion. */
function outcomeOf(payout: PayoutRow, polled: Polled) {
  if (polled.outcome === 'known' && (payout.status !== 'COMPLETED' || polled.status === 'FAILED'))
    return { status: polled.status, message: polled.message };
  const { status, error_message } = payout;
  return { status, message: status === 'IN_PROGRESS' ? polled.message : error_message };
}

export async function pollPayout(
  ctx: Context,
  provider: PaymentProvider,
  payout: PayoutRow,
  batchId: string,
): Promise<Unknown | undefined> {
  const polled = await provider.poll(batchId);
  // A payout that was settled long ago says nothing about the sender's account today.
  if (polled.senderProblem && payout.status === 'IN_PROGRESS') {
    await pauseSending(ctx, polled.message ?? '');
    // An erased contributor's payout has no address to be sent to again, so that one goes on to fail.
    if (polled.outcome === 'known' && payout.address) return postpone(ctx, payout);
  }
  const { status, message } = outcomeOf(payout, polled);
  const overdue = status === 'IN_PROGRESS' && ageOf(ctx, payout) >= GIVE_UP_AFTER;
  const change = {
    status,
    needs_attention: overdue,
    error_message: overdue
      ? `PayPal has not settled this payout in 25 days. Look up the batch ${batchId} there.`
      : message,
    next_check_at: nextCheck(ctx, payout, status),
  };
  if (status !== payout.status) await save(ctx, payout, change, eventOf[status]);
  else if (overdue && !payout.needs_attention) await save(ctx, payout, change, 'payout_needs_attention');
  else await save(ctx, payout, change);
  return polled.outcome === 'unknown' ? polled : undefined;
}
