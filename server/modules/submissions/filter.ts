import { and, gte, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { decidedStatuses, undecidedStatuses } from '#contract/constants';
import { can } from '#contract/roles';
import { inIds, inRangeSql, type Db } from '../../db/index.ts';
import { conditionsSql, equalTo, type Conditions } from '../../db/rollups/index.ts';
import { categoryCondition } from '../categories/index.ts';
import { flagBits } from './flags.ts';
import { hasMetadataSql, searchSql } from './search.ts';
import type { Filter, Selection } from './selection.ts';

const statusGroups: Record<string, readonly string[]> = {
  unreviewed: undecidedStatuses,
  reviewed: decidedStatuses,
};

/** A recording that is withdrawn after its decision keeps its status, so two choices go by `withdrawn_at` instead. */
function statusConditions({ viewer, filter: { status } }: Selection): Conditions {
  if (status !== 'withdrawn' && status !== 'not_withdrawn') {
    const group = status && statusGroups[status];
    return { status: group ? (column) => inArray(column, group) : equalTo(status) };
  }
  const not = sql.raw(status === 'withdrawn' ? '' : 'not');
  if (can(viewer.role, 'manage')) return { withdrawn_at: (column) => sql`${not} ${column} is not null` };
  // A reviewer's list has their checks too, each of which looks as withdrawn as its recording.
  const theirs = sql`assigned_reviewer_id = ${viewer.id}`;
  const withdrawn = sql`select id from submissions where withdrawn_at is not null`;
  return {
    withdrawn_at: () => sql`id ${not} in (${withdrawn} and ${theirs}
      union all select id from checks where ${theirs} and submission_id in (${withdrawn}))`,
  };
}

const all = (conditions: (SQL | undefined)[]) => and(...conditions) ?? sql`true`;

const within = (min: number | undefined, max: number | undefined) =>
  (min ?? max) !== undefined &&
  ((column: SQL) =>
    all([min === undefined ? min : gte(column, min), max === undefined ? max : lte(column, max)]));

function flagCondition(flag: Filter['flag']) {
  if (!flag || flag === 'none') return equalTo(flag && 0);
  // The test for zero lets PostgreSQL use the partial index on flagged submissions.
  return (column: SQL) => sql`(${column} <> 0 and ${column} & ${sql.raw(`${flagBits([flag])}`)} <> 0)`;
}

function decisionSql({ reason, method, decided_by }: Filter) {
  const where = conditionsSql({
    reason: equalTo(reason || undefined),
    method: equalTo(method),
    reviewer_id: equalTo(decided_by),
  });
  return where.length
    ? sql`select submission_id from reviews where revoked_at is null and ${all(where)}`
    : undefined;
}

function lotSql({ spot_check_id, lot_part }: Filter) {
  const where = conditionsSql({
    spot_check_id: equalTo(spot_check_id),
    in_sample: !!lot_part && ((column) => (lot_part === 'sample' ? column : sql`not ${column}`)),
  });
  return where.length ? sql`select submission_id from lot_members where ${all(where)}` : undefined;
}

/** The parts of a filter that other tables answer. Each selects ids. */
async function idConditions(db: Db, selection: Selection): Promise<Conditions> {
  const { filter, among } = selection;
  const { q, metadata, external_id } = filter;
  const queries = [
    q && (await searchSql(db, selection, q)),
    metadata?.length && hasMetadataSql(metadata),
    external_id && sql`select submission_id from submission_details where external_id = ${external_id}`,
    decisionSql(filter),
    lotSql(filter),
  ].flatMap((query) => query || []);
  if (!among && !queries.length) return {};
  return {
    id: (column) => all([among && inIds(column, among), ...queries.map((ids) => sql`${column} in (${ids})`)]),
  };
}

/** Whatever the query says, someone who is not an admin sees only what is assigned to them. */
export async function filterConditions(db: Db, selection: Selection): Promise<Conditions> {
  const { viewer, filter, reviewRange = {} } = selection;
  const admin = can(viewer.role, 'manage');
  return {
    ...(await idConditions(db, selection)),
    ...statusConditions(selection),
    category_id: await categoryCondition(db, filter.category_id, filter.subcategories),
    assigned_reviewer_id: equalTo(!admin || filter.assigned_to_me ? viewer.id : filter.reviewer_id),
    company_id: admin && equalTo(filter.company_id),
    delivery_id: admin && equalTo(filter.delivery_id),
    contributor_id: admin && equalTo(filter.contributor_id),
    flags: flagCondition(filter.flag),
    device: equalTo(filter.device),
    // A reviewer could work out a hidden AI score with this filter, so it is for admins only.
    band: admin && equalTo(filter.confidence_band),
    duration_s: within(filter.min_duration, filter.max_duration),
    loudness_lufs: within(filter.min_loudness, filter.max_loudness),
    ai_confidence: within(filter.min_confidence, filter.max_confidence),
    sample_rate: equalTo(filter.sample_rate),
    decided_at:
      !!(reviewRange.from ?? reviewRange.to) && ((column) => all([inRangeSql(column, reviewRange)])),
  };
}

/** The whole of a selection, as one condition on the table `submissions`. */
export const selectionSql = async (db: Db, selection: Selection) =>
  all([
    ...conditionsSql(await filterConditions(db, selection)),
    inRangeSql(sql`submitted_at`, selection.dateRange),
  ]);
