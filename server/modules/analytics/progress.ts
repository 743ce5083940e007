import { isNull, sql } from 'drizzle-orm';
import { branchSums, requiredTotal } from '#contract/categories';
import { statuses } from '#contract/constants';
import { dayOf, daysBetween, shiftDay, startOfDay } from '#contract/dates';
import { queryRows, type Db } from '../../db/db.ts';
import {
  equalTo,
  reviewRollup,
  rollupQuery,
  statusSumsSql,
  submissionRollup,
  sumSql,
  type StatusSums,
} from '../../db/rollups/index.ts';
import { reviews, submissions } from '../../db/schema/index.ts';
import { allCategories } from '../categories/index.ts';

export interface Calendar {
  today: string;
  zone: string;
}

const PACE_DAYS = 14;
/** Past this, a date would only be a way to say never. */
const HORIZON_DAYS = 365_000;

/** An archived category keeps its numbers in the reports, but no longer asks for more. */
export const categoriesWithTargets = async (db: Db) =>
  (await allCategories(db)).map((row) => ({ ...row, target: (!row.archived_at && row.target) || null }));

/** What is filed directly in each category. */
export async function categoryStats(db: Db, companyId?: string) {
  const source = rollupQuery(submissionRollup, {
    by: ['category_id', 'status'],
    where: { company_id: equalTo(companyId) },
  });
  const sums = await queryRows<StatusSums & { id: string }>(
    db,
    sql`select category_id as id, ${statusSumsSql} from ${source} group by 1`,
  );
  const sumsById = new Map(sums.map((row) => [row.id, row]));
  const all = (await categoriesWithTargets(db)).map((category) => {
    const { approved = 0, rejected = 0, unreviewed = 0 } = sumsById.get(category.id) ?? {};
    return { ...category, accepted: approved, rejected, other: unreviewed };
  });
  const inUse = branchSums(all, (row) =>
    !row.archived_at || row.accepted + row.rejected + row.other ? 1 : 0,
  );
  return all.filter(({ id }) => inUse(id));
}

/** The last 14 days with today, or all there have been since the first recording or decision. */
async function paceDays(db: Db, { today, zone }: Calendar) {
  const firsts = [
    ...(await db
      .select({ at: submissions.submitted_at })
      .from(submissions)
      .orderBy(submissions.submitted_at)
      .limit(1)),
    ...(await db
      .select({ at: reviews.reviewed_at })
      .from(reviews)
      .where(isNull(reviews.revoked_at))
      .orderBy(reviews.reviewed_at)
      .limit(1)),
  ];
  return Math.min(
    PACE_DAYS,
    Math.max(1, ...firsts.map(({ at }) => daysBetween(dayOf(new Date(at), zone), today) + 1)),
  );
}

function progressOf(
  stats: Awaited<ReturnType<typeof categoryStats>>,
  recent: Map<string, number>,
  days: number,
  today: string,
) {
  const approvedIn = branchSums(stats, (row) => row.accepted);
  const latelyIn = branchSums(stats, (row) => recent.get(row.id) ?? 0);
  return stats.map(({ id, name, parent_id, target }) => {
    const [approved, lately] = [approvedIn(id), latelyIn(id)];
    const remaining = Math.max((target ?? 0) - approved, 0);
    const wait = remaining && lately ? Math.min(Math.ceil((remaining * days) / lately), HORIZON_DAYS) : null;
    const estimated_completion = wait === null ? null : shiftDay(today, wait);
    return {
      id,
      name,
      parent_id,
      target,
      approved,
      remaining,
      approvals_per_day: lately / days,
      estimated_completion,
    };
  });
}

export async function categoryProgress(db: Db, calendar: Calendar) {
  const days = await paceDays(db, calendar);
  const dateRange = { from: startOfDay(shiftDay(calendar.today, 1 - days), calendar.zone) };
  const source = rollupQuery(reviewRollup, {
    by: ['category_id'],
    where: { decision: equalTo('approve') },
    dateRange,
  });
  const recent = await queryRows<{ id: string; n: number }>(
    db,
    sql`select category_id as id, ${sumSql()} as n from ${source} group by 1`,
  );
  return progressOf(
    await categoryStats(db),
    new Map(recent.map(({ id, n }) => [id, n])),
    days,
    calendar.today,
  );
}

export async function overview(db: Db, calendar: Calendar) {
  const counts = await queryRows<{ status: string; n: number }>(
    db,
    sql`select status, ${sumSql()} as n from ${rollupQuery(submissionRollup, { by: ['status'] })} group by 1`,
  );
  const progress = await categoryProgress(db, calendar);
  const required = requiredTotal(progress);
  const short = progress.filter((row) => row.remaining);
  const stalled = short.filter((row) => !row.estimated_completion);
  const state = !required
    ? 'no_targets'
    : !short.length
      ? 'complete'
      : stalled.length
        ? 'no_pace'
        : 'estimated';
  const date =
    state === 'estimated'
      ? (short
          .map((row) => row.estimated_completion)
          .sort()
          .at(-1) ?? null)
      : null;
  return {
    submissions_by_status: statuses.map((status) => ({
      status,
      count: counts.find((row) => row.status === status)?.n ?? 0,
    })),
    required_total_submissions: required,
    completion: { state, date, stalled, short } as const,
  };
}

export async function deviceShares(db: Db) {
  const counts = await queryRows<{ name: string; count: number }>(
    db,
    sql`select device as name, ${sumSql()} as count from ${rollupQuery(submissionRollup, { by: ['device'] })}
      group by 1 having sum(n) > 0 order by 2 desc, 1`,
  );
  const all = counts.reduce((sum, { count }) => sum + count, 0);
  return counts.map((row) => ({ ...row, percent: (100 * row.count) / all }));
}
