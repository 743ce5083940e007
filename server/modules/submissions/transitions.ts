import { and, eq, inArray, isNotNull, sql, type SQL } from 'drizzle-orm';
import { groupBy } from 'es-toolkit';
import { modelFlags, undecidedStatuses, type Decision, type DecisionMethod } from '#contract/constants';
import type { Actor } from '../../context.ts';
import { idsOf, inIds, uuidArraySql, type Db } from '../../db/index.ts';
import {
  files,
  submissionDetails,
  submissions,
  type FreeFields,
  type ReviewRow,
  type SubmissionRow,
} from '../../db/schema/index.ts';
import { recordEvent, recordEventsSql, type NewEvent } from '../events/index.ts';
import { derivedColumnsSql, flagsWithoutSql, requirementFlagSql } from './derived.ts';
import { flagBits } from './flags.ts';

// Every write to a submission is in this file, apart from those of scoring.ts. Each is a conditional update that records its event.

const isUndecided = inArray(submissions.status, undecidedStatuses);

interface NewSubmission {
  row: typeof submissions.$inferInsert & { id: string };
  details: Omit<typeof submissionDetails.$inferInsert, 'submission_id'>;
  files: Omit<typeof files.$inferInsert, 'submission_id'>[];
}

export async function insertSubmission(tx: Db, at: Date, actor: Actor | null, submission: NewSubmission) {
  const submission_id = submission.row.id;
  const { duration_s, sample_rate, loudness_lufs } = submission.details;
  const measures = sql`(select ${duration_s}::float8 as duration_s, ${sample_rate}::int as sample_rate,
    ${loudness_lufs ?? null}::float8 as loudness_lufs) submissions`;
  const missed = requirementFlagSql(sql`${submission.row.category_id}::uuid`);
  const flags = sql`(select ${submission.row.flags}::int | ${missed} from ${measures})`;
  await tx.insert(submissions).values({ ...submission.row, flags, duration_s, sample_rate, loudness_lufs });
  await tx.insert(submissionDetails).values({ ...submission.details, submission_id });
  await tx.insert(files).values(submission.files.map((file) => ({ ...file, submission_id })));
  await recordEvent(tx, at, actor, { type: 'submitted', submission_id });
}

/** Locks rows until the transaction ends. They are always locked oldest first, which prevents deadlocks. */
export const lockSubmissions = (tx: Db, which: string[] | SQL) =>
  tx
    .select()
    .from(submissions)
    .where(Array.isArray(which) ? inIds(submissions.id, which) : which)
    .orderBy(submissions.submitted_at, submissions.id)
    .for('no key update');

export async function markAssigned(tx: Db, at: Date, actor: Actor | null, reviewerOf: Map<string, string>) {
  const [ids, reviewers] = [[...reviewerOf.keys()], [...reviewerOf.values()]];
  const plan = sql`unnest(${uuidArraySql(ids)}, ${uuidArraySql(reviewers)}) as plan (id, reviewer_id)`;
  const newReviewer = sql`plan.reviewer_id`;
  const changesHands = sql`assigned_reviewer_id is distinct from ${newReviewer}`;
  const changed = await tx
    .update(submissions)
    .set({ status: 'under_review', assigned_reviewer_id: newReviewer, assigned_at: at.toISOString() })
    .from(plan)
    .where(and(sql`${submissions.id} = plan.id`, isUndecided, changesHands))
    .returning({ submission_id: submissions.id, user_id: submissions.assigned_reviewer_id });
  const events = changed.map((change): NewEvent => ({ type: 'assigned', ...change }));
  await recordEvent(tx, at, actor, events);
}

export async function markUnassigned(tx: Db, at: Date, actor: Actor | null, which: SQL) {
  const held = await lockSubmissions(tx, sql`${which} and ${eq(submissions.status, 'under_review')}`);
  await tx
    .update(submissions)
    .set({ status: 'pending', assigned_reviewer_id: null, assigned_at: null })
    .where(inIds(submissions.id, idsOf(held)));
  const events = held.map((row): NewEvent => ({
    type: 'unassigned',
    submission_id: row.id,
    user_id: row.assigned_reviewer_id,
  }));
  await recordEvent(tx, at, actor, events);
  return held.length;
}

/** Builds the first steps of a WITH statement. Later steps find the changed rows, each with its review's id, in `decided`. */
export function markDecidedSql(
  at: Date,
  actor: Actor,
  ids: string[],
  { id, decision, method }: { id?: string; decision: Decision; method: DecisionMethod },
) {
  const status = decision === 'approve' ? 'approved' : 'rejected';
  const data = sql`jsonb_build_object('review_id', review_id, 'method', ${method}::text)`;
  return sql`
    decided as (
      update submissions set status = ${status}, decided_at = ${at.toISOString()}
      where ${inIds(sql`id`, ids)} and decided_at is null and withdrawn_at is null 
      returning id, category_id, coalesce(${id ?? null}::uuid, gen_random_uuid()) as review_id),
    recorded as (${recordEventsSql(at, actor, status, sql`decided`, data)})`;
}

export interface Move {
  id: string;
  from: string;
  to: string;
  /** Further facts for its event. */
  data?: NewEvent['data'];
}

export async function moveSubmissions(tx: Db, at: Date, actor: Actor, moves: Move[]) {
  for (const [category_id, some] of Object.entries(groupBy(moves, ({ to }) => to)))
    await tx
      .update(submissions)
      .set({ category_id, ...derivedColumnsSql(sql`${category_id}::uuid`), needs_scoring: true })
      .where(inIds(submissions.id, idsOf(some)));
  const events = moves.map(({ id, from, to, data }): NewEvent => ({
    type: 'moved',
    submission_id: id,
    data: { from_category_id: from, category_id: to, ...data },
  }));
  await recordEvent(tx, at, actor, events);
}

export const moveSubmission = (
  tx: Db,
  at: Date,
  actor: Actor,
  { id, category_id: from }: Pick<SubmissionRow, 'id' | 'category_id'>,
  to: string,
) => moveSubmissions(tx, at, actor, [{ id, from, to }]);

type Edited = Partial<Pick<SubmissionRow, 'contributor_id' | 'company_id' | 'ai_confidence'>>;

/**
 * Gives submissions the same values. Nobody may be the assignee of their own recording, even after its decision. The
 * caller has returned undecided ones to the pool, and records the events.
 */
export async function markEdited(tx: Db, ids: string[], values: Edited) {
  if (!ids.length || Object.values(values).every((value) => value === undefined)) return;
  const assigned_reviewer_id = sql`nullif(assigned_reviewer_id, ${values.contributor_id ?? null}::uuid)`;
  await tx
    .update(submissions)
    .set({
      ...values,
      assigned_reviewer_id,
      ...(values.ai_confidence !== undefined && { confidence_from_model: false }),
    })
    .where(inIds(submissions.id, ids));
  // With the sender's score gone, the sound model's takes its place.
  if (values.ai_confidence === null)
    await tx.update(submissions).set(derivedColumnsSql()).where(inIds(submissions.id, ids));
}

/** The caller records the events. */
export async function replaceFreeFields(tx: Db, rows: { id: string; free: FreeFields }[]) {
  if (!rows.length) return;
  const texts = sql.param(rows.map(({ free }) => JSON.stringify(free)));
  await tx.execute(sql`update submission_details set free = plan.free::json
    from unnest(${uuidArraySql(idsOf(rows))}, ${texts}::text[]) plan (id, free) where submission_id = plan.id`);
}

/** Gives decided submissions back to the reviewer `holder`, or with null to the pool. The caller records the events. */
export async function markUndecided(tx: Db, at: Date, ids: string[], holder: string | null) {
  await tx
    .update(submissions)
    .set({
      status: holder ? 'under_review' : 'pending',
      assigned_reviewer_id: holder,
      assigned_at: holder && at.toISOString(),
      decided_at: null,
    })
    .where(and(inIds(submissions.id, ids), isNotNull(submissions.decided_at)));
}

/** Restores the status and time of a decision that had been taken back. The caller records the event. */
export async function markDecidedAgain(tx: Db, { submission_id, decision, reviewed_at }: ReviewRow) {
  await tx
    .update(submissions)
    .set({ status: decision === 'approve' ? 'approved' : 'rejected', decided_at: reviewed_at })
    .where(and(eq(submissions.id, submission_id), isUndecided));
}

/**
 * Clears everything personal, and returns the hashes of the files that were dropped. The row stays, so that counts and
 * earnings still add up. So does its `arrival_key`, so that importing the same file again cannot bring it back.
 */
export async function markWithdrawn(tx: Db, at: Date, actor: Actor | null, ids: string[]) {
  await tx
    .update(submissions)
    .set({ status: 'withdrawn', assigned_reviewer_id: null, assigned_at: null })
    .where(and(inIds(submissions.id, ids), isUndecided));
  await tx
    .update(submissions)
    .set({
      withdrawn_at: at.toISOString(),
      device: 'Unknown',
      ai_confidence: sql`case when not confidence_from_model then ai_confidence end`,
      confidence_from_model: false,
      flags: flagsWithoutSql(modelFlags),
    })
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
  const events = ids.map((submission_id): NewEvent => ({ type: 'withdrawn', submission_id }));
  await recordEvent(tx, at, actor, events);
  const dropped = await tx
    .delete(files)
    .where(inIds(files.submission_id, ids))
    .returning({ sha256: files.sha256 });
  return [...new Set(dropped.map(({ sha256 }) => sha256))];
}

/** Lets the audio of these withdrawn submissions be sent again. */
export async function forgetArrivalKeys(tx: Db, ids: string[]) {
  await tx
    .update(submissionDetails)
    .set({ arrival_key: null })
    .where(inIds(submissionDetails.submission_id, ids));
}

export async function clearDuplicateFlag(tx: Db, ids: string[]) {
  const flags = flagsWithoutSql(['duplicate']);
  await tx.update(submissions).set({ flags }).where(inIds(submissions.id, ids));
}

export async function setDuplicateFlag(tx: Db, ids: string[]) {
  const flags = sql`flags | ${flagBits(['duplicate'])}`;
  await tx.update(submissions).set({ flags }).where(inIds(submissions.id, ids));
}
