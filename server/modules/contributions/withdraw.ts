import { and, eq, isNull, ne } from 'drizzle-orm';
import type { Actor, Context } from '../../context.ts';
import { advisoryLock, idsOf } from '../../db/index.ts';
import { duplicates, reviews, submissions } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { cleanUpAfterWithdrawal, withdrawAll } from '../contributors/index.ts';
import { reverseCredits } from '../ledger/index.ts';
import { lockSubmissions, setDuplicateFlag } from '../submissions/index.ts';

/** Unlike an admin's withdrawal, this reverses the recording's credit, so that sending it again cannot earn twice. */
export async function withdrawOwn(ctx: Context, contributor: Actor, id: string) {
  await changeQueue(ctx, async (tx) => {
    await advisoryLock(tx, 'uploads');
    const [submission] = await lockSubmissions(tx, [id]);
    const own = orNotFound(submission?.contributor_id === contributor.id ? submission : null, 'Recording');
    if (own.withdrawn_at) return;
    const copiesByOthers = await tx
      .select({ id: submissions.id })
      .from(duplicates)
      .innerJoin(submissions, eq(submissions.id, duplicates.submission_id))
      .where(and(eq(duplicates.match_id, id), ne(submissions.contributor_id, contributor.id)));
    await withdrawAll(tx, ctx.now(), contributor, eq(submissions.id, id));
    // Otherwise someone could send a paid recording from a second account, and clear its flag by withdrawing the first.
    await setDuplicateFlag(tx, idsOf(copiesByOthers));
    const standing = await tx
      .select({ id: reviews.id })
      .from(reviews)
      .where(and(eq(reviews.submission_id, id), isNull(reviews.revoked_at)));
    await reverseCredits(tx, ctx.now(), idsOf(standing));
  });
  await cleanUpAfterWithdrawal(ctx);
}
