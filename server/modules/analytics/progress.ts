import { min } from 'drizzle-orm';
import { branchSums, requiredTotal } from '#contract/categories';
import { statuses } from '#contract/constants';
import { shiftDay, startOfDay } from '#contract/dates';
import { singleRow, type Db } from '../../db/index.ts';
import { countBy, countStatusesBy, equalTo, reviewRollup, submissionRollup } from '../../db/rollups/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { allCategories } from '../categories/index.ts';
import { daysSince, firstDecisionAt } from './daily.ts';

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
  const countsOf = await countStatusesBy(db, 'category_id', { where: { company_id: equalTo(companyId) } });
  const all = (await categoriesWithTargets(db)).map((category) => {
    const { approved, rejected, unreviewed } = countsOf(category.id);
    return { ...category, accepted: approved, rejected, other: unreviewed };
  });
  const inUse = branchSums(all, (row) => (row.archived_at ? row.accepted + row.rejected + row.other : 1));
  return all.filter(({ id }) => inUse(id));
}

/** The pace is measured over the last 14 days, or over all days of a collection that is younger than that. */
async function paceDays(db: Db, { today, zone }: Calendar) {
  const firstSubmissionAt = singleRow(
    await db.select({ at: min(submissions.submitted_at) }).from(submissions),
  ).at;
  const ages = [firstSubmissionAt, await firstDecisionAt(db)].map((at) =>
    at ? daysSince(at, today, zone) : 1,
  );
  return Math.min(PACE_DAYS, Math.max(1, ...ages));
}

export async function categoryProgress(db: Db, calendar: Calendar) {
  const { today, zone } = calendar;
  const days = await paceDays(db, calendar);
  const dateRange = { from: startOfDay(shiftDay(today, 1 - days), zone) };
  const where = { decision: equalTo('approve') };
  const recent = await countBy(db, reviewRollup, 'category_id', { where, dateRange });
  const stats = await categoryStats(db);
  const approvedIn = branchSums(stats, (row) => row.accepted);
  const latelyIn = branchSums(stats, (row) => recent.get(row.id) ?? 0);
  return stats.map(({ id, name, parent_id, target }) => {
    const approved = approvedIn(id);
    const lately = latelyIn(id);
    const remaining = Math.max((target ?? 0) - approved, 0);
    const wait = remaining && lately ? Math.min(Math.ceil((remaining * days) / lately), HORIZON_DAYS) : null;
    const estimated_completion = wait === null ? null : shiftDay(today, wait);
    const approvals_per_day = lately / days;
    return { id, name, parent_id, target, approved, remaining, approvals_per_day, estimated_completion };
  });
}

/** The collection is complete when its last category is. One without recent approvals leaves that date unknown. */
function completionOf(progress: Awaited<ReturnType<typeof categoryProgress>>) {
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
  const required = requiredTotal(progress);
  // What is still needed adds up over the tree just as the targets do.
  const stillNeeded = requiredTotal(progress.map((row) => ({ ...row, target: row.remaining })));
  return {
    submissions_by_status: statuses.map((status) => ({ status, count: counts.get(status) ?? 0 })),
    required_total_submissions: required,
    approved_toward_targets: required - stillNeeded,
    completion: completionOf(progress),
  };
}
