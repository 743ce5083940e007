import { eq } from 'drizzle-orm';
import type { Actor } from '../../context.ts';
import { singleRow, updateById, type Db } from '../../db/index.ts';
import { checkAnswers, checks, reviews, type CheckRow } from '../../db/schema/index.ts';
import { recordEvent } from '../events/index.ts';
import type { QueueItem } from '../submissions/index.ts';

export async function lockCheck(tx: Db, id: string) {
  return (await tx.select().from(checks).where(eq(checks.id, id)).for('no key update'))[0];
}

/** Stores a reviewer's decision on a check. It changes no submission, no count and no balance. */
export async function answerCheck(
  tx: Db,
  at: Date,
  reviewer: Actor,
  check: QueueItem,
  answer: typeof checkAnswers.$inferInsert,
) {
  const { decision, category_id } = answer;
  const status = decision === 'approve' ? 'approved' : 'rejected';
  await updateById(tx, checks, check.id, { status, category_id, decided_at: at.toISOString() });
  await recordEvent(tx, at, reviewer, {
    type: 'check_answered',
    submission_id: check.real_id,
    data: { kind: check.check_kind, decision },
  });
  return singleRow(await tx.insert(checkAnswers).values(answer).returning());
}

/** Undoes an answer, and shows the check again in the category in which it was first shown. */
export async function revokeAnswer(tx: Db, at: Date, reviewer: Actor, check: CheckRow, answerId: string) {
  const compared = singleRow(await tx.select().from(reviews).where(eq(reviews.id, check.review_id)));
  const category_id = (check.kind === 'second' && compared.moved_from) || compared.category_id;
  await updateById(tx, checkAnswers, answerId, { revoked_at: at.toISOString(), revoked_by: reviewer.id });
  await updateById(tx, checks, check.id, { status: 'under_review', decided_at: null, category_id });
  await recordEvent(tx, at, reviewer, {
    type: 'check_undone',
    submission_id: check.submission_id,
    data: { kind: check.kind },
  });
}
