import { and, eq, isNull } from 'drizzle-orm';
import { branchOf } from '#contract/categories';
import { dayOf, type DateRange } from '#contract/dates';
import { percent } from '#contract/rates';
import type { Role } from '#contract/roles';
import type { Context } from '../../../context.ts';
import { idsOf } from '../../../db/index.ts';
import {
  equalTo,
  meanReviewMs,
  oneOf,
  reviewRollup,
  sumDecisions,
  type DecisionSums,
} from '../../../db/rollups/index.ts';
import { performanceTargets, users } from '../../../db/schema/index.ts';
import { allCategories } from '../../categories/index.ts';
import { findUser } from '../../users/index.ts';
import { daysSince, firstDecisionAt } from '../daily.ts';
import { categoryDays, personDays, type Days } from './workingDays.ts';

export type TargetRow = typeof performanceTargets.$inferSelect;

interface Period {
  dateRange: DateRange;
  zone: string;
}

/** Whose decisions a target is about, and how many days they had for them. */
async function subjectOf({ db }: Context, { target_type, subject }: TargetRow, period: Days) {
  if (target_type === 'category') {
    const branch = branchOf(await allCategories(db), subject);
    const ids = idsOf(branch);
    const name = branch[0]?.name ?? 'Deleted category';
    return { name, where: { category_id: oneOf(ids) }, days: await categoryDays(db, ids, period) };
  }
  if (target_type === 'user') {
    const user = await findUser(db, subject);
    const name = user?.name ?? user?.email ?? '';
    return { name, where: { reviewer_id: equalTo(subject) }, days: await personDays(db, [subject], period) };
  }
  const active = and(eq(users.role, subject as Role), isNull(users.deleted_at));
  const members = idsOf(await db.select({ id: users.id }).from(users).where(active));
  return {
    name: subject,
    where: { reviewer_id: oneOf(members) },
    days: await personDays(db, members, period),
  };
}

/** The days of a period that have begun. With no start, it runs from the collection's first decision. */
async function daysIn(ctx: Context, { dateRange, zone }: Period): Promise<Days> {
  const from = dateRange.from ?? (await firstDecisionAt(ctx.db));
  const last = new Date(Math.min(ctx.now().getTime(), (dateRange.to?.getTime() ?? Infinity) - 1));
  const lastDay = dayOf(last, zone);
  return { days: from ? Math.max(daysSince(from, lastDay, zone), 0) : 0, lastDay, zone };
}

/** Measures a target against the decisions in `sums`, which took `days` days of work to make. */
export function compareWithTarget(target: TargetRow, name: string, sums: DecisionSums, days: number) {
  const decided = sums.approved + sums.rejected;
  const ms = meanReviewMs(sums);
  const actual_value = {
    items_per_day: days ? decided / days : null,
    approval_rate: percent(sums.approved, decided),
    avg_review_seconds: ms === null ? null : ms / 1000,
  }[target.metric];
  const direction = target.metric === 'avg_review_seconds' ? -1 : 1;
  const met = actual_value === null ? null : direction * (actual_value - target.target_value) >= 0;
  return { ...target, name, actual_value, met };
}

export async function measureTargets(ctx: Context, targets: TargetRow[], period: Period) {
  const begun = await daysIn(ctx, period);
  const result = [];
  for (const target of targets) {
    const { name, where, days } = await subjectOf(ctx, target, begun);
    const sums = await sumDecisions(ctx.db, reviewRollup, { where, dateRange: period.dateRange });
    result.push(compareWithTarget(target, name, sums, days));
  }
  return result;
}
