import { and, eq, isNull } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { inIds, mapBatches } from '../../db/index.ts';
import { submissions, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { revokeContributorTokens } from '../auth/index.ts';
import { changeQueue } from '../checks/index.ts';
import { erasePayoutAddresses } from '../payouts/index.ts';
import { eraseCredits } from '../releases/index.ts';
import { submissionIdBatches } from '../submissions/index.ts';
import { findUser, updateUser } from '../users/index.ts';
import { cleanUpAfterWithdrawal, withdrawAll } from './withdraw.ts';

const personalFields = {
  email: null,
  handle: null,
  name: null,
  phone: null,
  identity_sub: null,
  payout_address: null,
  requested_payout_address: null,
  contact_email: null,
  staff_notes: null,
  erasure_requested_at: null,
};

function refuseStaff({ role }: UserRow) {
  if (role !== 'customer')
    throw Refusal.conflict('This contributor is staff. Change their role to Customer first.');
}

/**
 * Withdraws all of a contributor's recordings, and empties their account. Its id stays, because events and the ledger
 * refer to it. The account is emptied last, so an erasure that is cut short does not look done, and can be repeated.
 */
export async function eraseContributor(ctx: Context, admin: Actor, id: string) {
  refuseStaff(orNotFound(await findUser(ctx.db, id), 'User'));
  const theirs = eq(submissions.contributor_id, id);
  for await (const ids of submissionIdBatches(ctx.db, and(theirs, isNull(submissions.withdrawn_at))))
    await mapBatches(ids, (batch) =>
      changeQueue(ctx, (tx) => withdrawAll(tx, ctx.now(), admin, inIds(submissions.id, batch))),
    );
  await changeQueue(ctx, async (tx) => {
    // This withdraws whatever was uploaded in the meantime.
    await withdrawAll(tx, ctx.now(), admin, theirs);
    await eraseCredits(tx, id);
    await revokeContributorTokens(tx, ctx.now(), id);
    await erasePayoutAddresses(ctx, tx, admin, id);
    // This comes last. Clearing an email blocks new credits and payouts, which the steps above may wait for.
    await updateUser(ctx, tx, admin, id, 'contributor_erased', (user) => {
      refuseStaff(user);
      return user.erased_at
        ? {}
        : { ...personalFields, is_available: null, erased_at: ctx.now().toISOString() };
    });
  });
  await cleanUpAfterWithdrawal(ctx);
}
