import { isEqual, toMerged } from 'es-toolkit';
import type { ContributorLimits, ContributorLimitsChange } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { lockedTransaction, type Db } from '../../db/index.ts';
import { recordEvent } from '../events/index.ts';
import { readSetting, writeSetting } from '../settings/index.ts';

/** A classroom or a mobile network puts many people behind one address, so an address gets more than a person. */
const defaults: ContributorLimits = {
  person: { uploads_per_minute: 20, mb_per_day: 500, awaiting_review: 200 },
  invitation: { uploads_per_minute: 300, mb_per_day: 20_000, awaiting_review: 5000 },
  address: { uploads_per_minute: 120, mb_per_day: 5000, awaiting_review: 2000, joins_per_hour: 100 },
};

export async function readLimits(db: Db): Promise<ContributorLimits> {
  const stored = (await readSetting(db, 'contributor_limits')) ?? '{}';
  return toMerged(defaults, JSON.parse(stored) as ContributorLimitsChange);
}

export const changeLimits = (ctx: Context, admin: Actor, change: ContributorLimitsChange) =>
  lockedTransaction(ctx.db, 'contributorLimits', async (tx) => {
    const before = await readLimits(tx);
    const after = toMerged(before, change);
    if (isEqual(before, after)) return before;
    await writeSetting(tx, 'contributor_limits', JSON.stringify(after));
    await recordEvent(tx, ctx.now(), admin, { type: 'upload_limits_changed' });
    return after;
  });
