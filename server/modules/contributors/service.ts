import { and, eq, inArray, sql } from 'drizzle-orm';
import type { BulkRejection } from '#contract/api';
import { undecidedStatuses } from '#contract/constants';
import type { Actor, Context } from '../../context.ts';
import { submissions, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { changeQueue, returnToPool } from '../checks/index.ts';
import { HELD } from '../lots/index.ts';
import { requireUsableReason } from '../reasons/index.ts';
import { rejectAll } from '../reviews/index.ts';
import { submissionIdBatches } from '../submissions/index.ts';
import { findUser, updateUser } from '../users/index.ts';

type Change = Partial<Pick<UserRow, 'on_hold' | 'payout_address' | 'staff_notes'>>;

const blankAsNull = (text?: string | null) => (text === '' ? null : text);

export async function changeContributor(
  ctx: Context,
  admin: Actor,
  id: string,
  { on_hold, payout_address, staff_notes }: Change,
) {
  await changeQueue(ctx, async (tx) => {
    const details = { payout_address: blankAsNull(payout_address), staff_notes: blankAsNull(staff_notes) };
    await updateUser(ctx, tx, admin, id, 'contributor_changed', () => details);
    await updateUser(ctx, tx, admin, id, on_hold ? 'contributor_held' : 'contributor_released', () => ({
      on_hold,
    }));
  });
  await returnToPool(ctx, admin, sql`contributor_id in (select id from users where id = ${id} and on_hold)`);
  ctx.wake('payouts');
}

export async function rejectUndecided(ctx: Context, admin: Actor, id: string, rejection: BulkRejection) {
  orNotFound(await findUser(ctx.db, id), 'Contributor');
  if (id === admin.id) throw Refusal.forbidden('You cannot review your own recordings.');
  await requireUsableReason(ctx.db, rejection.reason);
  const undecided = and(eq(submissions.contributor_id, id), inArray(submissions.status, undecidedStatuses));
  let [rejected, held] = [0, 0];
  for await (const ids of submissionIdBatches(ctx.db, undecided)) {
    const { successful_ids, failed } = await rejectAll(ctx, admin, ids, rejection);
    rejected += successful_ids.length;
    held += failed.filter(({ reason }) => reason === HELD).length;
  }
  return { rejected, ...(held > 0 && { failed: [{ reason: HELD, count: held }] }) };
}
