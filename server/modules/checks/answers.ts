import { and, eq } from 'drizzle-orm';
import type { Decision } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { inIds, singleRow, type Db } from '../../db/db.ts';
import { checkAnswers, checks, type CheckRow } from '../../db/schema/index.ts';
import { recordEvent } from '../events/index.ts';

export async function findCheck(db: Db, id: string) {
  return (await db.select().from(checks).where(eq(checks.id, id)))[0];
}

export async function lockCheck(tx: Db, id: string) {
  return (await tx.select().from(checks).where(eq(checks.id, id)).for('no key update'))[0];
}

/** The ids under which a reviewer knows those of these recordings that they were given as checks. */
export async function checkIdsFor(db: Db, reviewerId: string, submissionIds: string[]) {
  const theirs = await db
    .select({ id: checks.id, submission_id: checks.submission_id })
    .from(checks)
    .where(and(inIds(checks.submission_id, submissionIds), eq(checks.assigned_reviewer_id, reviewerId)));
  return new Map(theirs.map(({ id, submission_id }) => [submission_id, id]));
}

/** An answer changes no submission, total or ledger. */
export async function answerCheck(
  tx: Db,
  at: Date,
  reviewer: Actor,
  check: CheckRow,
  answer: typeof checkAnswers.$inferInsert,
) {
  const { decision, category_id } = answer;
  const status = decision === 'approve' ? 'approved' : 'rejected';
  await tx
    .update(checks)
    .set({ status, category_id, decided_at: at.toISOString() })
    .where(eq(checks.id, check.id));
  await recordEvent(tx, at, reviewer, {
    type: 'check_answered',
    submission_id: check.submission_id,
    data: { kind: check.kind, decision },
  });
  return singleRow(await tx.insert(checkAnswers).values(answer).returning());
}

export async function takeBackAnswer(
  tx: Db,
  at: Date,
  reviewer: Actor,
  check: CheckRow,
  answerId: string,
  category_id: string,
) {
  await tx
    .update(checkAnswers)
    .set({ revoked_at: at.toISOString(), revoked_by: reviewer.id })
    .where(eq(checkAnswers.id, answerId));
  await tx
    .update(checks)
    .set({ status: 'under_review', decided_at: null, category_id })
    .where(eq(checks.id, check.id));
  await recordEvent(tx, at, reviewer, {
    type: 'check_undone',
    submission_id: check.submission_id,
    data: { kind: check.kind },
  });
}

export async function markSettled(tx: Db, at: Date, admin: Actor, check: CheckRow, decision: Decision) {
  const settled = {
    settled_at: at.toISOString(),
    settled_by: admin.id,
    settled_decision: decision,
    retired: true,
  };
  await tx.update(checks).set(settled).where(eq(checks.id, check.id));
  await recordEvent(tx, at, admin, {
    type: 'disagreement_settled',
    submission_id: check.submission_id,
    data: { decision },
  });
}

/** Names the admin's own decision, where a settlement replaced the first with it. */
export async function linkReplacement(tx: Db, check: CheckRow, reviewId: string) {
  await tx.update(checks).set({ settled_review_id: reviewId }).where(eq(checks.id, check.id));
}

/** Opens a disagreement again. `firstId` is the review that now stands for the first decision. */
export async function markUnsettled(tx: Db, at: Date, admin: Actor, check: CheckRow, firstId: string) {
  const open = {
    settled_at: null,
    settled_by: null,
    settled_decision: null,
    settled_review_id: null,
    retired: false,
  };
  await tx
    .update(checks)
    .set({ ...open, review_id: firstId })
    .where(eq(checks.id, check.id));
  await recordEvent(tx, at, admin, { type: 'settlement_undone', submission_id: check.submission_id });
}
