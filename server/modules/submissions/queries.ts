import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { Submission } from '#contract/api';
import { limits } from '#contract/constants';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { yieldToRequests } from '../../db/batches.ts';
import { inIds, isoTimeSql, prepared, queryRows, type Db } from '../../db/db.ts';
import { readPage, type PageParams } from '../../db/paging.ts';
import { personJsonSql, staffJsonSql } from '../../db/people.ts';
import {
  equalTo,
  listByTime,
  rollupQuery,
  submissionRollup,
  submissionsWithChecks,
  sumSql,
} from '../../db/rollups/index.ts';
import { categories, checks, submissions, users, type FreeFields } from '../../db/schema/index.ts';
import { readPolicy } from '../settings/index.ts';
import { filterConditions, flagsOf, type Selection } from './filter.ts';

export async function findSubmission(db: Db, id: string) {
  return (await db.select().from(submissions).where(eq(submissions.id, id)))[0];
}

// Plain SQL with subqueries: building and planning five joins takes longer than a page takes to read.
const columns =
  sql.raw(`s.id, s.id as real_id, category_id, status, ai_confidence, flags, original_name, duration_s, free, external_id,
  ${['submitted_at', 'decided_at', 'withdrawn_at'].map(isoTimeSql).join()},
  (select json_build_object('id', id, 'name', name) from categories where id = s.category_id) as category,
  (select json_build_object('id', id, 'name', name) from companies where id = s.company_id) as company`);

type Stored = Omit<Submission, 'flags' | keyof FreeFields> & {
  real_id: string;
  flags: number;
  free: FreeFields;
};

async function loadRows(db: Db, ids: string[]) {
  const query = sql`select ${columns},
      (select ${staffJsonSql(users)} from users where id = s.assigned_reviewer_id) as assigned_reviewer,
      (select ${personJsonSql(users)} from users where id = s.contributor_id) as contributor
    from submissions s join submission_details on submission_id = s.id where ${inIds(sql`s.id`, ids)}`;
  return (await queryRows<Stored>(db, prepared(query))).map(({ free, flags, ...row }) => ({
    ...row,
    ...free,
    flags: flagsOf(flags),
  }));
}

/** What a check shows in place of the real submission's own state. */
function loadChecks(db: Db, ids: string[]) {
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

/**
 * Reviewers are not told whose recording they judge, and their checks look like any other submission.
 * `real_id` is for the server alone: no response declares it.
 */
export async function loadSubmissions(
  db: Db,
  viewer: Actor,
  ids: string[],
): Promise<(Submission & { real_id: string })[]> {
  if (can(viewer.role, 'manage')) return loadRows(db, ids);
  const disguises = await loadChecks(db, ids);
  const real = await loadRows(db, [...ids, ...disguises.map((check) => check.real_id)]);
  const { hide_ai_score } = await readPolicy(db);
  return ids.flatMap((id) => {
    const check = disguises.find((row) => row.id === id);
    const row = real.find((candidate) => candidate.id === (check?.real_id ?? id));
    if (!row) return [];
    const { external_id, contributor, company, ...shown } = { ...row, ...check };
    return hide_ai_score && !shown.decided_at ? { ...shown, ai_confidence: null } : shown;
  });
}

export async function listSubmissions(db: Db, selection: Selection, page: PageParams) {
  const { viewer, dateRange } = selection;
  const source = can(viewer.role, 'manage') ? submissionRollup : submissionsWithChecks;
  return readPage(db, page, {
    ...listByTime(source, { where: await filterConditions(db, selection), dateRange }),
    load: (tx, ids: string[]) => loadSubmissions(tx, viewer, ids),
  });
}

/** How many submissions each reviewer holds. */
export async function workloads(db: Db) {
  const held = rollupQuery(submissionRollup, {
    by: ['assigned_reviewer_id'],
    where: { status: equalTo('under_review') },
  });
  const query = sql`select assigned_reviewer_id as id, ${sumSql()} as n from ${held} group by 1`;
  return new Map((await queryRows<{ id: string; n: number }>(db, query)).map(({ id, n }) => [id, n]));
}

/** These ids, each once. Those that name no submission come last. */
export async function sortOldestFirst(db: Db, ids: string[]) {
  const { id, submitted_at } = submissions;
  const known = await db.select({ id }).from(submissions).where(inIds(id, ids)).orderBy(submitted_at, id);
  return [...new Set([...known.map((row) => row.id), ...ids])];
}

/** The ids that match, oldest first, a batch at a time. Rows may change between batches. */
export async function* submissionIdBatches(db: Db, where: SQL | undefined, size: number = limits.batchIds) {
  const { id, submitted_at } = submissions;
  for (let after: SQL | undefined; ;) {
    const batch = await db
      .select({ id, submitted_at })
      .from(submissions)
      .where(and(where, after))
      .orderBy(submitted_at, id)
      .limit(size);
    const last = batch.at(-1);
    if (!last) return;
    yield batch.map((row) => row.id);
    await yieldToRequests();
    after = sql`(${submitted_at}, ${id}) > (${last.submitted_at}, ${last.id})`;
  }
}
