import { and, eq, sql } from 'drizzle-orm';
import { toDecimal } from '#contract/money';
import type { PaymentProvider, Unknown } from '../../adapters/payments/provider.ts';
import type { Context } from '../../context.ts';
import { payouts, type PayoutRow } from '../../db/schema/index.ts';
import { readSetting, writeSetting } from '../settings/index.ts';
import { currentPause, pauseSending } from './pause.ts';
import { frozenSince, referenceOf } from './queries.ts';
import { eventOf, startSending, transition, unsent } from './transitions.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** Longer than any call may take: until then, no other server touches the payout. */
const LEASE = 5 * MINUTE;
/** PayPal forgets an id after 30 days, and a resend would then pay again. */
const GIVE_UP = 25 * DAY;
/** A completed payment can still be refunded or reversed. */
const WATCH_COMPLETED = 180 * DAY;

const later = (ctx: Context, ms: number) => new Date(ctx.now().getTime() + ms).toISOString();
const ageOf = (ctx: Context, { sent_at }: PayoutRow) => ctx.now().getTime() - Date.parse(sent_at ?? '');
/** Waits grow with the attempt's age. */
const backOff = (ctx: Context, payout: PayoutRow) =>
  later(ctx, Math.min(Math.max(ageOf(ctx, payout) / 2, MINUTE / 2), DAY));

/** Whether nobody has marked, retried or sent the payout since it was taken. */
const unchanged = ({ id, attempt_id, sends, status }: PayoutRow) =>
  and(
    eq(payouts.id, id),
    eq(payouts.attempt_id, attempt_id ?? id),
    eq(payouts.sends, sends),
    eq(payouts.status, status),
  );

const note = (ctx: Context, payout: PayoutRow, change: Partial<PayoutRow>) =>
  ctx.db.update(payouts).set(change).where(unchanged(payout));

const move = (
  ctx: Context,
  payout: PayoutRow,
  type: Parameters<typeof transition>[3],
  change: Partial<PayoutRow>,
) => ctx.db.transaction((tx) => transition(ctx, tx, null, type, unchanged(payout), change));

/** For an attempt that certainly failed through no fault of the recipient: the payout is requested again. */
const postpone = (ctx: Context, payout: PayoutRow) => move(ctx, payout, 'payout_postponed', unsent);

/**
 * Takes the next payout to work on. Its attempt id and its count of sends are committed before any call.
 * While sending is paused, it takes only those that are to be polled.
 */
const take = (ctx: Context, paused: boolean) =>
  ctx.db.transaction(async (tx) => {
    const lease = later(ctx, LEASE);
    const attempt = {
      channel: 'paypal',
      attempt_id: sql`gen_random_uuid()`,
      sends: 1,
      next_check_at: lease,
    } as const;
    const [due] = await tx
      .update(payouts)
      .set({ next_check_at: lease, sends: sql`sends + (batch_id is null)::int` })
      .where(
        sql`id = (
          select id from payouts where next_check_at <= ${later(ctx, 0)} and (batch_id is not null or not ${paused})
          order by next_check_at limit 1 for update skip locked)`,
      )
      .returning();
    if (due || paused) return due;
    return (await startSending(ctx, tx, null, sql`true`, 1, attempt))[0];
  });

async function send(
  ctx: Context,
  provider: PaymentProvider,
  payout: PayoutRow,
): Promise<Unknown | undefined> {
  const { attempt_id, address } = payout;
  if (!attempt_id || !address || ageOf(ctx, payout) >= GIVE_UP) {
    const error_message = `PayPal never confirmed this payout. Look up the batch ${attempt_id} there, then mark it.`;
    await move(ctx, payout, 'payout_needs_attention', {
      needs_attention: true,
      next_check_at: null,
      error_message,
    });
    return;
  }
  const { currency } = ctx.config;
  const amount = toDecimal(payout.amount_minor, currency);
  const sent = await provider.send({
    attemptId: attempt_id,
    reference: referenceOf(payout.id),
    address,
    amount,
    currency,
  });
  if (sent.outcome === 'accepted') {
    await note(ctx, payout, {
      batch_id: sent.batchId,
      error_message: null,
      next_check_at: later(ctx, MINUTE / 2),
    });
    return;
  }
  if (sent.senderProblem) await pauseSending(ctx, sent.message);
  // A refusal proves a failure only when no earlier send can have gone through.
  const failed = sent.outcome === 'refused' && payout.sends === 1;
  if (failed && sent.senderProblem) await postpone(ctx, payout);
  else if (failed)
    await move(ctx, payout, 'payout_failed', {
      status: 'FAILED',
      error_message: sent.message,
      next_check_at: null,
    });
  else await note(ctx, payout, { error_message: sent.message, next_check_at: backOff(ctx, payout) });
  return sent.outcome === 'unknown' ? sent : undefined;
}

async function poll(
  ctx: Context,
  provider: PaymentProvider,
  payout: PayoutRow,
  batchId: string,
): Promise<Unknown | undefined> {
  const polled = await provider.poll(batchId);
  const answer = polled.outcome === 'known' ? polled : undefined;
  // A payout that was settled long ago says nothing about the sender's account today.
  if (polled.senderProblem && payout.status === 'IN_PROGRESS') {
    await pauseSending(ctx, polled.message ?? '');
    // An erased contributor's payout has no address to go to again, so that one fails.
    if (answer && payout.address) {
      await postpone(ctx, payout);
      return;
    }
  }
  // Only a definite failure undoes a completion.
  const kept = !answer || (payout.status === 'COMPLETED' && answer.status !== 'FAILED');
  const status = kept ? payout.status : answer.status;
  const age = ageOf(ctx, payout);
  const finished = status === 'FAILED' || (status === 'COMPLETED' && age >= WATCH_COMPLETED);
  const overdue = status === 'IN_PROGRESS' && age >= GIVE_UP;
  const message = kept && status !== 'IN_PROGRESS' ? payout.error_message : polled.message;
  const change = {
    status,
    needs_attention: overdue,
    error_message: overdue
      ? `PayPal has not settled this payout in 25 days. Look up the batch ${batchId} there.`
      : message,
    next_check_at: finished
      ? null
      : status === 'COMPLETED'
        ? later(ctx, Math.max(age, DAY))
        : backOff(ctx, payout),
  };
  if (status !== payout.status) await move(ctx, payout, eventOf[status], change);
  else if (overdue && !payout.needs_attention) await move(ctx, payout, 'payout_needs_attention', change);
  else await note(ctx, payout, change);
  return polled.outcome === 'unknown' ? polled : undefined;
}

/** Sends what is requested and polls what is due, until neither is left. Safe on several servers at once. */
export async function advancePayouts(ctx: Context, signal?: AbortSignal) {
  const provider = ctx.payments;
  if (!provider || ((await readSetting(ctx.db, 'payouts_paused_until')) ?? '') > later(ctx, 0)) return;
  const waiting = sql`status = 'REQUESTED' or next_check_at <= ${later(ctx, 0)}`;
  if (!(await ctx.db.$count(payouts, waiting))) return;

  // Without a token nothing is taken, so payouts stay REQUESTED and can still go by file.
  const problem = await provider.ready();
  await writeSetting(ctx.db, 'payouts_problem', problem?.message ?? '');
  if (problem) return ctx.log.warn({ cause: problem.message }, 'payouts cannot be sent');

  for (let unanswered = 0; unanswered < 5 && !signal?.aborted && !(await frozenSince(ctx.db));) {
    const payout = await take(ctx, !!(await currentPause(ctx)));
    if (!payout) return;
    const unknown = await (payout.batch_id
      ? poll(ctx, provider, payout, payout.batch_id)
      : send(ctx, provider, payout));
    if (unknown?.pauseMs) return writeSetting(ctx.db, 'payouts_paused_until', later(ctx, unknown.pauseMs));
    unanswered = unknown ? unanswered + 1 : 0;
  }
}
