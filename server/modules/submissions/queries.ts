import { sql, type SQL } from 'drizzle-orm';
import type { Submission } from '#contract/api';
import type { submissionSorts } from '#contract/constants';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import {
  findById,
  idsOf,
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
  matchingRowsSql,
  submissionRollup,
  submissionsWithChecks,
} from '../../db/rollups/index.ts';
import { submissions, users, type FreeFields } from '../../db/schema/index.ts';
import { readPolicy } from '../settings/index.ts';
import { loadCheckFields } from './checkIds.ts';
import { countSelection } from './count.ts';
import { filterConditions } from './filter.ts';
import { flagsOf } from './flags.ts';
import { requireAdminFor, type Selection } from './selection.ts';
import { hiddenScores, loadCheckScores, type ShownScores } from './shownScores.ts';
import { waveformOf } from './waveform.ts';

export const findSubmission = (db: Db, id: string) => findById(db, submissions, id);

// This is raw SQL with subqueries, because building and planning five joins takes longer than reading a page.
const columns = sql`s.id, s.id as real_id, category_id, status, ai_confidence, flags, original_name, d.duration_s, free,
  ${sql.raw(['submitted_at', 'decided_at', 'withdrawn_at'].map(isoTimeSql).join())},
  (select json_build_object('id', id, 'name', name) from categories where id = s.category_id) as category,
  (select ${staffJsonSql(users)} from users where id = s.assigned_reviewer_id) as assigned_reviewer`;

const adminColumns = sql`${columns}, external_id, d.loudness_lufs, d.sample_rate, peaks,
  (select json_build_object('id', id, 'name', name) from companies where id = s.company_id) as company,
  (select ${personJsonSql(users)} from users where id = s.contributor_id) as contributor,
  (select reason from reviews where submission_id = s.id and revoked_at is null) as reason`;

type Stored = Omit<Submission, 'flags' | keyof FreeFields> & {
  real_id: string;
  flags: number;
  free: FreeFields;
  peaks?: Uint8Array;
};

async function loadRows(db: Db, ids: string[], selected: SQL) {
  const query = sql`select ${selected}
    from submissions s join submission_details d on submission_id = s.id where ${inIds(sql`s.id`, ids)}`;
  return (await queryPrepared<Stored>(db, query)).map(({ free, flags, peaks, ...row }) => ({
    ...row,
    ...free,
    flags: flagsOf(flags),
    ...(peaks && { waveform: waveformOf(peaks) }),
  }));
}

export type LoadedSubmission = Submission & ShownScores & { real_id: string };

/**
 * Loads submissions as the viewer may see them. A reviewer is not told whose recording it is, and their checks look
 * like any other submission. `real_id` and `shown_models` never reach a client, because no response schema declares them.
 */
export async function loadSubmissions(db: Db, viewer: Actor, ids: string[]): Promise<LoadedSubmission[]> {
  if (can(viewer.role, 'manage')) return loadRows(db, ids, adminColumns);
  const checkFields = await loadCheckFields(db, ids);
  const real = await loadRows(db, [...ids, ...checkFields.map((check) => check.real_id)], columns);
  const checkScores = await loadCheckScores(db, idsOf(checkFields));
  const { hide_ai_score } = await readPolicy(db);
  return ids.flatMap((id) => {
    const check = checkFields.find((row) => row.id === id);
    const row = real.find((candidate) => candidate.id === (check?.real_id ?? id));
    if (!row) return [];
    const shown = { ...row, ...check, ...checkScores.get(id) };
    return hide_ai_score && !shown.decided_at ? { ...shown, ...hiddenScores(shown) } : shown;
  });
}

type SortedPage = PageParams & { sort?: (typeof submissionSorts)[number] };

export async function listSubmissions(
  db: Db,
  selection: Selection,
  { sort = 'submitted_at', ...page }: SortedPage,
) {
  const { viewer, dateRange } = selection;
  const admin = can(viewer.role, 'manage');
  if (sort !== 'submitted_at') requireAdminFor(viewer, `sort by ${sort}`);
  const filter = { where: await filterConditions(db, selection), dateRange };
  return readPage(db, page, {
    ...listByTime(admin ? submissionRollup : submissionsWithChecks, filter),
    ...(sort !== 'submitted_at' && {
      from: matchingRowsSql(submissionRollup, 'submissions', filter),
      order: [sql.identifier(sort), sql`id`],
      nullsLast: true,
    }),
    ...(admin && { count: (tx: Db) => countSelection(tx, selection, filter) }),
    load: (tx, ids: string[]) => loadSubmissions(tx, viewer, ids),
  });
}

/** Counts the undecided submissions that are assigned to each reviewer. */
export const workloads = (db: Db) =>
  countBy(db, submissionRollup, 'assigned_reviewer_id', { where: { status: equalTo('under_review') } });
