import { sql } from 'drizzle-orm';
import type { Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { payouts } from '../../db/schema/index.ts';
import { readSetting, writeSetting } from '../settings/index.ts';
import { fromNow, pollPayout, sendPayout } from './attempts.ts';
import { currentPause } from './pause.ts';
import { frozenSince } from './queries.ts';
import { startSending } from './transitions.ts';

// With PayPal set up, a background job sends requested payouts and polls the ones that are on their way.

/** No call takes this long, so a payout that one server has claimed is left alone by the others until then. */
const LEASE_MS = 5 * 60_000;
/** After this many calls in a row without a clear answer, the job stops until its next run. */
const MAX_UNANSWERED = 5;

/** Claims the payout whose next check is most overdue. While sending is paused, only one to be polled will do. */
async function claimDue(ctx: Context, tx: Db, paused: boolean) {
  const [due] = await tx
    .update(payouts)
    // A payout without a batch is about to be sent again, which is counted.
    .set({ next_check_at: fromNow(ctx, LEASE_MS), sends: sql`sends + (batch_id is null)::int` })
    .where(
      sql`id = (
        select id from payouts where next_check_at <= ${fromNow(ctx, 0)} and (batch_id is not null or not ${paused})
        order by next_check_at limit 1 for update skip locked)`,
    )
    .returning();
  return due;
}

/** Claims the next payout to work on. Its attempt id and its count of sends are committed before PayPal is called. */
const claimNext = (ctx: Context, paused: boolean) =>
  ctx.db.transaction(async (tx) => {
    const due = await claimDue(ctx, tx, paused);
    if (due || paused) return due;
    const [started] = await startSending(ctx, tx, null, sql`true`, 1, {
      channel: 'paypal',
      attempt_id: sql`gen_random_uuid()`,
      sends: 1,
      next_check_at: fromNow(ctx, LEASE_MS),
    });
    return started;
  });

/** Sends what is requested and polls what is due, until neither is left. It is safe on several servers at once. */
export async function advancePayouts(ctx: Context, signal?: AbortSignal) {
  const provider = ctx.payments;
  if (!provider) return;
  const now = ctx.now().toISOString();
  const rateLimitedUntil = await readSetting(ctx.db, 'payouts_paused_until');
  if (rateLimitedUntil && rateLimitedUntil > now) return;
  if (!(await ctx.db.$count(payouts, sql`status = 'REQUESTED' or next_check_at <= ${now}`))) return;

  // Nothing is claimed until PayPal accepts our credentials, so payouts stay REQUESTED and can still go by file.
  const problem = await provider.ready();
  await writeSetting(ctx.db, 'payouts_problem', problem?.message ?? '');
  if (problem) return ctx.log.warn({ cause: problem.message }, 'payouts cannot be sent');

  let unanswered = 0;
  while (unanswered < MAX_UNANSWERED && !signal?.aborted && !(await frozenSince(ctx.db))) {
    const payout = await claimNext(ctx, !!(await currentPause(ctx)));
    if (!payout) return;
    const unknown = payout.batch_id
      ? await pollPayout(ctx, provider, payout, payout.batch_id)
      : await sendPayout(ctx, provider, payout);
    if (unknown?.pauseMs) return writeSetting(ctx.db, 'payouts_paused_until', fromNow(ctx, unknown.pauseMs));
    unanswered = unknown ? unanswered + 1 : 0;
  }
}
