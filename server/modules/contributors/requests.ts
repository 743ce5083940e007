import type { EventType } from '#contract/events';
import type { Actor, Context } from '../../context.ts';
import type { UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { lockUser, updateUser } from '../users/index.ts';

// A contributor can ask for two things that only an admin can grant: a new payout address, and being erased.

/** Decides on a change from the account as it is under its lock, so that a request and its answer cannot cross. */
const change = (
  ctx: Context,
  actor: Actor,
  id: string,
  decide: (user: UserRow) => [EventType, Partial<UserRow>],
) =>
  ctx.db.transaction(async (tx) => {
    const [type, columns] = decide(orNotFound(await lockUser(tx, id), 'Contributor'));
    return updateUser(ctx, tx, actor, id, type, () => columns);
  });

/** The confirmed address stays as it is, so whoever has stolen a link cannot redirect any money. */
export async function requestPayoutAddress(ctx: Context, contributor: Actor, address: string | null) {
  const user = await change(ctx, contributor, contributor.id, ({ payout_address, email }) =>
    address && address.toLowerCase() !== (payout_address ?? email)?.toLowerCase()
      ? ['contributor_address_requested', { requested_payout_address: address }]
      : ['contributor_address_request_cancelled', { requested_payout_address: null }],
  );
  if (!user.requested_payout_address) ctx.wake('payouts');
  return user;
}

/** The admin names the address that they saw, so that they never confirm one that was asked for after they looked. */
export async function answerPayoutAddress(
  ctx: Context,
  admin: Actor,
  id: string,
  { payout_address, confirm }: { payout_address: string; confirm: boolean },
) {
  await change(ctx, admin, id, ({ requested_payout_address }) => {
    if (requested_payout_address !== payout_address)
      throw Refusal.conflict(
        'This contributor is no longer asking for that address. Check their request again.',
      );
    return confirm
      ? ['contributor_address_confirmed', { payout_address, requested_payout_address: null }]
      : ['contributor_address_declined', { requested_payout_address: null }];
  });
  ctx.wake('payouts');
}

export const requestErasure = (ctx: Context, contributor: Actor, requested: boolean) =>
  change(ctx, contributor, contributor.id, ({ erasure_requested_at }) =>
    requested
      ? [
          'contributor_erasure_requested',
          { erasure_requested_at: erasure_requested_at ?? ctx.now().toISOString() },
        ]
      : ['contributor_erasure_request_cancelled', { erasure_requested_at: null }],
  );
