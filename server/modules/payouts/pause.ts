import type { Context } from '../../context.ts';
import { readSetting, writeSetting } from '../settings/index.ts';

// When PayPal refuses because of the sender's own account, such as for a lack of funds, every other payout would be
// refused too. So sending pauses, and the payouts stay requested.

const PAUSE_MS = 3_600_000;

interface Pause {
  until: string;
  cause: string;
}

export async function currentPause(ctx: Context) {
  const pause = JSON.parse((await readSetting(ctx.db, 'payouts_sender_problem')) ?? 'null') as Pause | null;
  return pause && new Date(pause.until) > ctx.now() ? pause : null;
}

export async function pauseSending(ctx: Context, cause: string) {
  const pause: Pause = { until: new Date(ctx.now().getTime() + PAUSE_MS).toISOString(), cause };
  await writeSetting(ctx.db, 'payouts_sender_problem', JSON.stringify(pause));
  ctx.log.warn({ cause }, 'sending payouts is paused');
}

/** Ends a pause. Any request by an admin to send money does this, since they may just have fixed the account. */
export async function resumeSending(ctx: Context) {
  await writeSetting(ctx.db, 'payouts_sender_problem', 'null');
  ctx.wake('payouts');
}
