import { eq } from 'drizzle-orm';
import type { Decision } from '../../../contract/constants.ts';
import type { Actor } from '../../context.ts';
import { only, type Db } from '../../db/db.ts';
import { checkAnswers, checks, type CheckRow } from '../../db/schema/index.ts';
import { record } from '../events/index.ts';

export async function findCheck(db: Db, id: string) {
  return (await db.select().from(checks).where(eq(checks.id, id)))[0];
}

export async function lockCheck(tx: Db, id: string) {
  return (await tx.select().from(checks).where(eq(checks.id, id)).for('no key update'))[0];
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
  await record(tx, at, reviewer, {
    type: 'check_answered',
    submission_id: check.submission_id,
    data: { kind: check.kind, decision },
  });
  return only(await tx.insert(checkAnswers).values(answer).returning());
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
  await record(tx, at, reviewer, {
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
  await record(tx, at, admin, {
    type: 'disagreement_settled',
    submission_id: check.submission_id,
    data: { decision },
  });
}
