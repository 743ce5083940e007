import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import { undecidedStatuses, type Decision } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { inIds, isoTimeSql, prepared, queryRows, uuidArraySql, type Db } from '../../db/db.ts';
import {
  files,
  submissionDetails,
  submissions,
  type ReviewRow,
  type SubmissionRow,
} from '../../db/schema/index.ts';
import { recordEvent, recordEventsSql } from '../events/index.ts';
import { flagBits } from './filter.ts';

// Every write to a submission is in this file: one conditional update each, and its event.

const isUndecided = inArray(submissions.status, undecidedStatuses);

interface NewSubmission {
  row: typeof submissions.$inferInsert & { id: string };
  details: Omit<typeof submissionDetails.$inferInsert, 'submission_id'>;
  files: Omit<typeof files.$inferInsert, 'submission_id'>[];
}

export async function insertSubmission(tx: Db, at: Date, actor: Actor | null, submission: NewSubmission) {
  const submission_id = submission.row.id;
  await tx.insert(submissions).values(submission.row);
  await tx.insert(submissionDetails).values({ ...submission.details, submission_id });
  await tx.insert(files).values(submission.files.map((file) => ({ ...file, submission_id })));
  await recordEvent(tx, at, actor, { type: 'submitted', submission_id });
}

/** Holds the rows until the transaction ends. Everyone locks in this order, oldest first, so no one deadlocks. */
export const lockSubmissions = (tx: Db, which: string[] | SQL) =>
  tx
    .select()
    .from(submissions)
    .where(Array.isArray(which) ? inIds(submissions.id, which) : which)
    .orderBy(submissions.submitted_at, submissions.id)
    .for('no key update');

type Standing = Pick<
  SubmissionRow,
  'id' | 'status' | 'category_id' | 'contributor_id' | 'assigned_reviewer_id' | 'decided_at'
>;

/** The same lock on one row, in plain SQL because every decision takes it. */
export async function lockSubmission(tx: Db, id: string) {
  const query = sql`select id, status, category_id, contributor_id, assigned_reviewer_id, ${sql.raw(isoTimeSql('decided_at'))}
    from submissions where id = ${id} for no key update`;
  return (await queryRows<Standing>(tx, prepared(query)))[0];
}

export async function markAssigned(tx: Db, at: Date, actor: Actor | null, reviewerOf: Map<string, string>) {
  const changed = await tx
    .update(submissions)
    .set({
      status: 'under_review',
      assigned_reviewer_id: sql`plan.reviewer_id`,
      assigned_at: at.toISOString(),
    })
    .from(
      sql`unnest(${uuidArraySql([...reviewerOf.keys()])}, ${uuidArraySql([...reviewerOf.values()])}) as plan (id, reviewer_id)`,
    )
    .where(
      and(
        sql`${submissions.id} = plan.id`,
        isUndecided,
        sql`assigned_reviewer_id is distinct from plan.reviewer_id`,
      ),
    )
    .returning({ submission_id: submissions.id, user_id: submissions.assigned_reviewer_id });
  await recordEvent(
    tx,
    at,
    actor,
    changed.map((change) => ({ type: 'assigned', ...change })),
  );
}

export async function markUnassigned(tx: Db, at: Date, actor: Actor | null, which: SQL) {
  const held = await lockSubmissions(tx, sql`${which} and ${eq(submissions.status, 'under_review')}`);
  await tx
    .update(submissions)
    .set({ status: 'pending', assigned_reviewer_id: null, assigned_at: null })
    .where(
      inIds(
        submissions.id,
        held.map(({ id }) => id),
      ),
    );
  await recordEvent(
    tx,
    at,
    actor,
    held.map((row) => ({ type: 'unassigned', submission_id: row.id, user_id: row.assigned_reviewer_id })),
  );
  return held.length;
}

/** The first steps of a WITH statement. Later ones read the rows that changed as `decided`. */
export function markDecidedSql(at: Date, actor: Actor, ids: string[], decision: Decision) {
  const status = decision === 'approve' ? 'approved' : 'rejected';
  return sql`
    decided as (
      update submissions set status = ${status}, decided_at = ${at.toISOString()}
      where ${inIds(sql`id`, ids)} and decided_at is null and withdrawn_at is null returning id, category_id),
    recorded as (${recordEventsSql(at, actor, status, sql`decided`)})`;
}

export async function moveSubmission(
  tx: Db,
  at: Date,
  actor: Actor,
  submission: Pick<SubmissionRow, 'id' | 'category_id'>,
  category_id: string,
) {
  await tx.update(submissions).set({ category_id }).where(eq(submissions.id, submission.id));
  const data = { from_category_id: submission.category_id, category_id };
  await recordEvent(tx, at, actor, { type: 'moved', submission_id: submission.id, data });
}

/** Back to `holder`, or without one to the pool. The caller records why. */
export async function markUndecided(tx: Db, at: Date, id: string, holder: string | null) {
  await tx
    .update(submissions)
    .set({
      status: holder ? 'under_review' : 'pending',
      assigned_reviewer_id: holder,
      assigned_at: holder && at.toISOString(),
      decided_at: null,
    })
    .where(and(eq(submissions.id, id), isNotNull(submissions.decided_at)));
}

/** For a decision that is put back as it was made. The caller records why. */
export async function markDecidedAgain(tx: Db, { submission_id, decision, reviewed_at }: ReviewRow) {
  await tx
    .update(submissions)
    .set({ status: decision === 'approve' ? 'approved' : 'rejected', decided_at: reviewed_at })
    .where(and(eq(submissions.id, submission_id), isUndecided));
}

/** What stays is counted, and the arrival key is the tombstone. Answers with the hashes of the files let go. */
export async function markWithdrawn(tx: Db, at: Date, actor: Actor | null, ids: string[]) {
  await tx
    .update(submissions)
    .set({ status: 'withdrawn', assigned_reviewer_id: null, assigned_at: null })
    .where(and(inIds(submissions.id, ids), isUndecided));
  await tx
    .update(submissions)
    .set({ withdrawn_at: at.toISOString(), device: 'Unknown' })
    .where(inIds(submissions.id, ids));
  await tx
    .update(submissionDetails)
    .set({
      external_id: null,
      original_name: '',
      free: { device_info: null, submission_metadata: {} },
      peaks: new Uint8Array(),
    })
    .where(inIds(submissionDetails.submission_id, ids));
  await recordEvent(
    tx,
    at,
    actor,
    ids.map((submission_id) => ({ type: 'withdrawn', submission_id })),
  );
  const dropped = await tx
    .delete(files)
    .where(inIds(files.submission_id, ids))
    .returning({ sha256: files.sha256 });
  return [...new Set(dropped.map(({ sha256 }) => sha256))];
}

export async function clearDuplicateFlag(tx: Db, ids: string[]) {
  const flags = sql`flags & ~${flagBits(['duplicate'])}::int`;
  await tx.update(submissions).set({ flags }).where(inIds(submissions.id, ids));
}

/** Locks these submissions and goes through them, oldest first. `judge` gives the reason where one is refused. */
export async function lockAndValidate(
  tx: Db,
  ids: string[],
  validate: (row: SubmissionRow) => string | undefined,
) {
  const reasons = new Map<string, string | undefined>(ids.map((id) => [id, 'Submission not found.']));
  for (const row of await lockSubmissions(tx, ids))
    reasons.set(row.id, row.withdrawn_at ? 'It has been withdrawn.' : validate(row));
  return bulkResult(reasons);
}

/** The result of a bulk action, from the reason for refusing each id, where there is one. */
export const bulkResult = (reasons: Map<string, string | undefined>) => ({
  successful_ids: [...reasons].flatMap(([id, reason]) => (reason ? [] : [id])),
  failed: [...reasons].flatMap(([submission_id, reason]) => (reason ? [{ submission_id, reason }] : [])),
});
export type BulkResult = ReturnType<typeof bulkResult>;
