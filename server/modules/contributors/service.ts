import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { BulkRejection } from '#contract/api';
import { undecidedStatuses } from '#contract/constants';
import type { Actor, Context } from '../../context.ts';
import { mapBatches } from '../../db/batches.ts';
import { inIds } from '../../db/db.ts';
import { submissions, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { erasePayoutAddresses } from '../payouts/index.ts';
import { changeAccount } from '../queue/index.ts';
import { rejectAll } from '../reviews/index.ts';
import { submissionIdBatches } from '../submissions/index.ts';
import { findUser, updateUser } from '../users/index.ts';
import { cleanUpAfterWithdrawal, withdrawAll } from './withdraw.ts';

type Change = Partial<Pick<UserRow, 'on_hold' | 'payout_address' | 'staff_notes'>>;

const blankAsNull = (text?: string | null) => (text === '' ? null : text);

export async function changeContributor(
  ctx: Context,
  admin: Actor,
  id: string,
  { on_hold, payout_address, staff_notes }: Change,
) {
  await changeAccount(ctx, admin, async (tx) => {
    const details = { payout_address: blankAsNull(payout_address), staff_notes: blankAsNull(staff_notes) };
    await updateUser(ctx, tx, admin, id, 'contributor_changed', () => details);
    await updateUser(ctx, tx, admin, id, on_hold ? 'contributor_held' : 'contributor_released', () => ({
      on_hold,
    }));
  });
  ctx.wake('payouts');
}

export async function rejectUndecided(ctx: Context, admin: Actor, id: string, rejection: BulkRejection) {
  orNotFound(await findUser(ctx.db, id), 'Contributor');
  if (id === admin.id) throw new Refusal('forbidden', 'You cannot review your own recordings.');
  const undecided = and(eq(submissions.contributor_id, id), inArray(submissions.status, undecidedStatuses));
  let rejected = 0;
  for await (const ids of submissionIdBatches(ctx.db, undecided))
    rejected += (await rejectAll(ctx, admin, ids, rejection)).successful_ids.length;
  return { rejected };
}

const personalFields = {
  email: null,
  handle: null,
  name: null,
  phone: null,
  identity_sub: null,
  payout_address: null,
  staff_notes: null,
};

function refuseStaff({ role }: UserRow) {
  if (role !== 'customer')
    throw new Refusal('conflict', 'This contributor is staff. Change their role to Customer first.');
}

/**
 * The account stays, with nothing in it but its id, which is all that the events and the ledger hold. It is emptied
 * last, so an erasure that is cut short does not look done, and can be repeated.
 */
export async function eraseContributor(ctx: Context, admin: Actor, id: string) {
  refuseStaff(orNotFound(await findUser(ctx.db, id), 'User'));
  const theirs = eq(submissions.contributor_id, id);
  for await (const ids of submissionIdBatches(ctx.db, and(theirs, isNull(submissions.withdrawn_at))))
    await mapBatches(ids, (batch) =>
      changeQueue(ctx, (tx) => withdrawAll(ctx, tx, admin, inIds(submissions.id, batch))),
    );
  await changeQueue(ctx, async (tx) => {
    // This takes whatever has arrived meanwhile.
    await withdrawAll(ctx, tx, admin, theirs);
    await erasePayoutAddresses(ctx, tx, admin, id);
    // Last: clearing an email locks the account against the credits and payouts that the steps above wait for.
    await updateUser(ctx, tx, admin, id, 'contributor_erased', (user) => {
      refuseStaff(user);
      return user.erased_at
        ? {}
        : { ...personalFields, is_available: null, erased_at: ctx.now().toISOString() };
    });
  });
  await cleanUpAfterWithdrawal(ctx);
}
