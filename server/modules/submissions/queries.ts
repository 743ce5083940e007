import { sql } from 'drizzle-orm';
import type { Submission } from '#contract/api';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import {
  findById,
  inIds,
  isoTimeSql,
  personJsonSql,
  queryPrepared,
  readPage,
  staffJsonSql,
  type Db,
  type PageParams,
} from '../../db/index.ts';
import {
  countBy,
  equalTo,
  listByTime,
  submissionRollup,
  submissionsWithChecks,
} from '../../db/rollups/index.ts';
import { submissions, users, type FreeFields } from '../../db/schema/index.ts';
import { readPolicy } from '../settings/index.ts';
import { loadCheckFields } from './checkIds.ts';
import { filterConditions, flagsOf, type Selection } from './filter.ts';

export const findSubmission = (db: Db, id: string) => findById(db, submissions, id);

// This is raw SQL with subqueries, because building and planning five joins takes longer than reading a page.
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
  return (await queryPrepared<Stored>(db, query)).map(({ free, flags, ...row }) => ({
    ...row,
    ...free,
    flags: flagsOf(flags),
  }));
}

/**
 * Loads submissions as the viewer may see them. A reviewer is not told whose recording it is, and their checks look
 * like any other submission. `real_id` never reaches a client, because no response schema declares it.
 */
export async function loadSubmissions(
  db: Db,
  viewer: Actor,
  ids: string[],
): Promise<(Submission & { real_id: string })[]> {
  if (can(viewer.role, 'manage')) return loadRows(db, ids);
  const checkFields = await loadCheckFields(db, ids);
  const real = await loadRows(db, [...ids, ...checkFields.map((check) => check.real_id)]);
  const { hide_ai_score } = await readPolicy(db);
  return ids.flatMap((id) => {
    const check = checkFields.find((row) => row.id === id);
    const row = real.find((candidate) => candidate.id === (check?.real_id ?? id));
    if (!row) return [];
    const { external_id, contributor, company, ...shown } = { ...row, ...check };
    return hide_ai_score && !shown.decided_at ? { ...shown, ai_confidence: null } : shown;
  });
}

export async function listSubmissions(db: Db, selection: Selection, page: PageParams) {
  const { viewer, dateRange } = selection;
  const rollup = can(viewer.role, 'manage') ? submissionRollup : submissionsWithChecks;
  return readPage(db, page, {
    ...listByTime(rollup, { where: await filterConditions(db, selection), dateRange }),
    load: (tx, ids: string[]) => loadSubmissions(tx, viewer, ids),
  });
}

/** Counts the undecided submissions that are assigned to each reviewer. */
export const workloads = (db: Db) =>
  countBy(db, submissionRollup, 'assigned_reviewer_id', { where: { status: equalTo('under_review') } });
