import { between, ilike, inArray, sql, type SQL } from 'drizzle-orm';
import type { SubmissionFilter } from '#contract/api';
import { decidedStatuses, flags, statuses, undecidedStatuses, type Flag } from '#contract/constants';
import type { DateRange } from '#contract/dates';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import { containsPattern, nameMatchesSql, type Db } from '../../db/index.ts';
import { equalTo } from '../../db/rollups/index.ts';
import { submissionDetails, users } from '../../db/schema/index.ts';
import { categoryCondition } from '../categories/index.ts';
import { searchChecksSql } from './checkIds.ts';

export const flagBits = (set: readonly Flag[]) =>
  set.reduce((bits, flag) => bits | (1 << flags.indexOf(flag)), 0);
export const flagsOf = (bits: number) => flags.filter((flag) => bits & flagBits([flag]));

const statusGroups: Record<string, readonly string[]> = {
  unreviewed: undecidedStatuses,
  reviewed: decidedStatuses,
  not_withdrawn: statuses,
};

export interface Selection {
  viewer: Actor;
  filter: Partial<SubmissionFilter>;
  dateRange: DateRange;
}

/** Selects the ids that a search finds. Each way of matching is its own query, so that each can use its index. */
function searchSql(viewer: Actor, text: string) {
  const digits = text.replaceAll('-', '');
  const byId = /^[\da-f]{1,32}$/i.test(digits)
    ? between(sql`id`, digits.padEnd(32, '0'), digits.padEnd(32, 'f'))
    : sql`false`;
  const byName = sql`select submission_id from ${submissionDetails} where ${ilike(submissionDetails.original_name, containsPattern(text))}`;
  const further = can(viewer.role, 'manage')
    ? sql`select id from submissions where contributor_id in (select id from ${users} where ${nameMatchesSql(users, text)})`
    : searchChecksSql(viewer.id, byId, byName);
  return sql`select id from submissions where ${byId} union all ${byName} union all ${further}`;
}

/** Whatever the query says, someone who is not an admin sees only what is assigned to them. */
export async function filterConditions(db: Db, { viewer, filter }: Selection) {
  const admin = can(viewer.role, 'manage');
  const { status, flag, q } = filter;
  const group = status && statusGroups[status];
  return {
    id: !!q && ((column: SQL) => sql`${column} in (${searchSql(viewer, q)})`),
    status: group ? (column: SQL) => inArray(column, group) : equalTo(status),
    category_id: await categoryCondition(db, filter.category_id, filter.subcategories),
    assigned_reviewer_id: equalTo(!admin || filter.assigned_to_me ? viewer.id : filter.reviewer_id),
    company_id: admin && equalTo(filter.company_id),
    contributor_id: admin && equalTo(filter.contributor_id),
    // The test for zero lets PostgreSQL use the partial index on flagged submissions.
    flags:
      !!flag &&
      ((column: SQL) => sql`(${column} <> 0 and ${column} & ${sql.raw(`${flagBits([flag])}`)} <> 0)`),
    device: equalTo(filter.device),
    // A reviewer could work out a hidden AI score with this filter, so it is for admins only.
    band: admin && equalTo(filter.confidence_band),
  };
}
