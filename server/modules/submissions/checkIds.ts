import { and, eq, sql, type SQL } from 'drizzle-orm';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { inIds, isoTimeSql, queryPrepared, staffJsonSql, type Db } from '../../db/index.ts';
import { categories, checks, users, type CheckRow, type SubmissionRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';

// A reviewer must not be able to tell a check from real work, so a check is shown to them as a submission with an id
// of its own. This file is the one place that looks such an id up. Admins are given no checks, and see none.

/** What a reviewer sees as a submission. It is either a real one or a check. */
export interface QueueItem extends Pick<
  SubmissionRow,
  'id' | 'status' | 'category_id' | 'contributor_id' | 'assigned_reviewer_id' | 'decided_at'
> {
  /** The submission whose audio it plays. It differs from `id` only for a check. */
  real_id: string;
  /** Null for a real submission. */
  check_kind: CheckRow['kind'] | null;
}

const stateSql = sql.raw(`id, status, category_id, assigned_reviewer_id, ${isoTimeSql('decided_at')}`);

/**
 * Finds what an id from a request stands for, and refuses an unknown one. With `lock`, its row is locked until the
 * transaction ends. It is raw SQL because every decision runs it.
 */
export async function getQueueItem(db: Db, viewer: Actor, id: string, { lock = false } = {}) {
  async function select(table: SQL, columns: SQL) {
    const query = sql`select ${stateSql}, ${columns} from ${table} where id = ${id} ${sql.raw(lock ? 'for no key update' : '')}`;
    return (await queryPrepared<QueueItem>(db, query))[0];
  }
  const submission = await select(sql`submissions`, sql`id as real_id, null as check_kind, contributor_id`);
  if (submission || can(viewer.role, 'manage')) return orNotFound(submission, 'Submission');
  const check = await select(
    sql`checks`,
    sql`submission_id as real_id, kind as check_kind, null as contributor_id`,
  );
  return orNotFound(check, 'Submission');
}

/** Gives the id of the submission behind a check's id. Any other id comes back as it is. */
export async function realSubmissionId(db: Db, id: string) {
  const query = sql`select submission_id from checks where id = ${id}`;
  return (await queryPrepared<{ submission_id: string }>(db, query))[0]?.submission_id ?? id;
}

/** For those of these ids that are checks, loads the fields that are shown in place of the real submission's. */
export function loadCheckFields(db: Db, ids: string[]) {
  const { id, category_id, status, submitted_at, decided_at } = checks;
  return db
    .select({
      ...{ id, category_id, status, submitted_at, decided_at },
      real_id: checks.submission_id,
      category: { id: categories.id, name: categories.name },
      assigned_reviewer: staffJsonSql(users),
    })
    .from(checks)
    .innerJoin(categories, eq(categories.id, checks.category_id))
    .leftJoin(users, eq(users.id, checks.assigned_reviewer_id))
    .where(inIds(checks.id, ids));
}

/** Maps each of these submissions that the reviewer was given as a check to the id by which they know it. */
export async function checkIdsFor(db: Db, reviewerId: string, submissionIds: string[]) {
  const theirs = await db
    .select({ id: checks.id, submission_id: checks.submission_id })
    .from(checks)
    .where(and(inIds(checks.submission_id, submissionIds), eq(checks.assigned_reviewer_id, reviewerId)));
  return new Map(theirs.map(({ id, submission_id }) => [submission_id, id]));
}

/** Selects the reviewer's checks that a search finds, either by their own id or through their real submission. */
export const searchChecksSql = (reviewerId: string, idMatches: SQL, submissionIds: SQL) =>
  sql`select id from checks where assigned_reviewer_id = ${reviewerId} and (${idMatches} or submission_id in (${submissionIds}))`;
