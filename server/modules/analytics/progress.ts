import { sql } from 'drizzle-orm';
import { branchSums, requiredTotal } from '#contract/categories';
import { statuses } from '#contract/constants';
import { dayOf, daysBetween, shiftDay, startOfDay } from '#contract/dates';
import { queryRows, type Db } from '../../db/db.ts';
import {
  countBy,
  equalTo,
  reviewRollup,
  rollupQuery,
  statusSumsSql,
  submissionRollup,
  type StatusSums,
} from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { allCategories } from '../categories/index.ts';
import { firstDecisionAt } from './daily.ts';

export interface Calendar {
  today: string;
  zone: string;
}

const PACE_DAYS = 14;
/** An estimate is capped at this many days, so that it is still a valid date. */
const HORIZON_DAYS = 365_000;

/** An archived category keeps its numbers in the reports, but no longer asks for more. */
export const categoriesWithTargets = async (db: Db) =>
  (await allCategories(db)).map((row) => ({ ...row, target: (!row.archived_at && row.target) || null }));

/** Counts the submissions of each category itself, without those of its subcategories. */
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

/** The pace is measured over the last 14 days, or over all days of a collection that is younger than that. */
async function paceDays(db: Db, { today, zone }: Calendar) {
  const { submitted_at } = submissions;
  const [firstSubmission] = await db
    .select({ submitted_at })
    .from(submissions)
    .orderBy(submitted_at)
    .limit(1);
  const daysSince = (at?: string) => (at ? daysBetween(dayOf(new Date(at), zone), today) + 1 : 1);
  const age = Math.max(1, daysSince(firstSubmission?.submitted_at), daysSince(await firstDecisionAt(db)));
  return Math.min(PACE_DAYS, age);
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
    const approved = approvedIn(id);
    const lately = latelyIn(id);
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
  const where = { decision: equalTo('approve') };
  const recent = await countBy(db, reviewRollup, 'category_id', { where, dateRange });
  return progressOf(await categoryStats(db), recent, days, calendar.today);
}

/** The collection is complete when its last category is. One without recent approvals leaves that date unknown. */
function completionOf(progress: ReturnType<typeof progressOf>) {
  const short = progress.filter((row) => row.remaining);
  const stalled = short.filter((row) => !row.estimated_completion);
  const undated = { date: null, stalled, short };
  if (!requiredTotal(progress)) return { ...undated, state: 'no_targets' } as const;
  if (!short.length) return { ...undated, state: 'complete' } as const;
  if (stalled.length) return { ...undated, state: 'no_pace' } as const;
  const dates = short.map((row) => row.estimated_completion).sort();
  return { state: 'estimated', date: dates.at(-1) ?? null, stalled, short } as const;
}

export async function overview(db: Db, calendar: Calendar) {
  const counts = await countBy(db, submissionRollup, 'status');
  const progress = await categoryProgress(db, calendar);
  return {
    submissions_by_status: statuses.map((status) => ({ status, count: counts.get(status) ?? 0 })),
    required_total_submissions: requiredTotal(progress),
    completion: completionOf(progress),
  };
}
