import { eq } from 'drizzle-orm';
import type { Policy, Verdict } from '../../../contract/api/index.ts';
import type { Actor, Context } from '../../context.ts';
import { only, takeTurn } from '../../db/db.ts';
import { reviews } from '../../db/schema/index.ts';
import { found, Refusal } from '../../errors.ts';
import { lockCheck, markSettled, syncChecks } from '../checks/index.ts';
import { writePolicy } from '../policy/index.ts';
import { recordDecisions, revokeReview } from '../reviews/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { loadDisagreements } from './queries.ts';

/** A new gold share applies at once to the work that reviewers already hold. */
export const changePolicy = (ctx: Context, admin: Actor, change: Partial<Policy>) =>
  ctx.db.transaction(async (tx) => {
    const policy = await writePolicy(ctx, tx, admin, change);
    await syncChecks(ctx, tx);
    return policy;
  });

export const settle = (ctx: Context, admin: Actor, id: string, verdict: Verdict) =>
  ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'staffing');
    const { submission_id, first, settlement } = found(
      (await loadDisagreements(tx, [id]))[0],
      'Disagreement',
    );
    if (settlement)
      throw new Refusal('conflict', `This disagreement was already settled by ${settlement.by.email}.`);
    const submission = only(await lockSubmissions(tx, [submission_id]));
    if (submission.contributor_id === admin.id)
      throw new Refusal('forbidden', 'You cannot review your own recording.');

    const at = ctx.now();
    await markSettled(tx, at, admin, found(await lockCheck(tx, id), 'Disagreement'), verdict.decision);
    if (verdict.decision !== first.decision) {
      const review = only(await tx.select().from(reviews).where(eq(reviews.id, first.id)));
      await revokeReview(tx, at, admin, submission, review, {
        type: 'overturned',
        holder: submission.assigned_reviewer_id,
      });
      await recordDecisions(tx, at, admin, [submission_id], verdict);
    }
    return only(await loadDisagreements(tx, [id]));
  });
