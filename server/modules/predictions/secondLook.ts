import { and, eq, sql } from 'drizzle-orm';
import type { DoubtedApproval } from '#contract/api';
import { DOUBTED_BELOW } from '#contract/predictions';
import type { Actor, Context } from '../../context.ts';
import { queryRow, readPage, type Db, type PageParams } from '../../db/index.ts';
import { conditionsSql } from '../../db/rollups/index.ts';
import { confirmedApprovals } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { categoryCondition } from '../categories/index.ts';
import { recordEvent } from '../events/index.ts';
import { loadSubmissions, lockSubmissions } from '../submissions/index.ts';
import { loadPredictions } from './queries.ts';

interface Query extends Omit<PageParams, 'sort_order'> {
  model: string;
  category_id?: string;
  confirmed: boolean;
}

/** Lists the approved recordings that a model doubts, with the lowest confidence first. */
export async function listSecondLook(
  db: Db,
  admin: Actor,
  { model, category_id, confirmed, ...page }: Query,
) {
  const where = and(
    sql`model = ${model} and confidence < ${sql.raw(`${DOUBTED_BELOW}`)}`,
    sql`exists (select from submissions s
      where s.id = c.submission_id and s.category_id = c.category_id and status = 'approved')`,
    sql`${sql.raw(confirmed ? '' : 'not')} exists (
      select from confirmed_approvals a where a.submission_id = c.submission_id and a.category_id = c.category_id)`,
    ...conditionsSql({ category_id: await categoryCondition(db, category_id) }),
  );
  const from = sql`(select submission_id as id, confidence from confidences c where ${where}) doubted`;
  async function load(tx: Db, ids: string[]): Promise<DoubtedApproval[]> {
    const rows = await loadSubmissions(tx, admin, ids);
    const predictionsOf = await loadPredictions(tx, rows);
    return rows.flatMap((row) => {
      const prediction = predictionsOf(row).find((candidate) => candidate.model === model);
      return prediction ? { ...row, prediction } : [];
    });
  }
  const count = async (tx: Db) =>
    (await queryRow<{ n: number }>(tx, sql`select count(*)::int as n from ${from}`)).n;
  return readPage(
    db,
    { ...page, sort_order: 'asc' },
    { from, order: [sql`confidence`, sql`id`], count, load },
  );
}

/** Records that an admin has heard an approved recording again and found it rightly filed, or takes that back. */
export const confirmApproval = (
  ctx: Context,
  admin: Actor,
  submission_id: string,
  { confirmed, category_id: seen }: { confirmed: boolean; category_id?: string },
) =>
  ctx.db.transaction(async (tx) => {
    const [row] = await lockSubmissions(tx, [submission_id]);
    const { status, category_id, withdrawn_at } = orNotFound(row, 'Submission');
    if (withdrawn_at) throw Refusal.conflict('This recording has been withdrawn.');
    if (status !== 'approved') throw Refusal.conflict('This recording is not approved.');
    if (seen && seen !== category_id)
      throw Refusal.conflict('This recording has been moved to another category.');
    const changed = confirmed
      ? await tx
          .insert(confirmedApprovals)
          .values({ submission_id, category_id })
          .onConflictDoNothing()
          .returning()
      : await tx
          .delete(confirmedApprovals)
          .where(eq(confirmedApprovals.submission_id, submission_id))
          .returning();
    const type = confirmed ? 'approval_confirmed' : 'approval_unconfirmed';
    if (changed.length) await recordEvent(tx, ctx.now(), admin, { type, submission_id });
  });
