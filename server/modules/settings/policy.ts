import type { Policy } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { requireMinorUnits } from '../../money.ts';
import { recordEvent } from '../events/index.ts';
import { readSetting, writeSetting } from './store.ts';

// The policy is what an admin sets in the console. It is stored as one JSON value.
const defaults: Policy = {
  payout_minimum: 0,
  self_feed: false,
  idle_minutes: 60,
  min_listen_seconds: 0,
  hide_ai_score: false,
  gold_percent: 0,
  second_review_percent: 0,
  contributor_page: false,
};

export async function readPolicy(db: Db): Promise<Policy> {
  return { ...defaults, ...(JSON.parse((await readSetting(db, 'policy')) ?? '{}') as Partial<Policy>) };
}

/** The caller holds the assignment lock, so that two changes cannot overwrite each other. */
export async function writePolicy(ctx: Context, tx: Db, actor: Actor, change: Partial<Policy>) {
  const before = await readPolicy(tx);
  const policy = { ...before, ...change };
  requireMinorUnits(policy.payout_minimum, ctx.config.currency, 'payout_minimum');
  const changed = Object.entries(change).filter(([key, value]) => value !== before[key as keyof Policy]);
  await writeSetting(tx, 'policy', JSON.stringify(policy));
  if (changed.length)
    await recordEvent(tx, ctx.now(), actor, { type: 'policy_changed', data: Object.fromEntries(changed) });
  return policy;
}
