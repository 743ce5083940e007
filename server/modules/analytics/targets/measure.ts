import { and, eq, isNull } from 'drizzle-orm';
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
import { categoryCondition, findCategory } from '../../categories/index.ts';
import { findUser } from '../../users/index.ts';
import { daysSince, firstDecisionAt } from '../daily.ts';

export type TargetRow = typeof performanceTargets.$inferSelect;

interface Period {
  dateRange: DateRange;
  zone: string;
}

/** Whose decisions a target is about, and how many people share its items per day. */
async function subjectOf({ db }: Context, { target_type, subject }: TargetRow) {
  if (target_type === 'category') {
    const name = (await findCategory(db, subject))?.name ?? 'Deleted category';
    return { name, where: { category_id: await categoryCondition(db, subject) }, people: 1 };
  }
  if (target_type === 'user') {
    const user = await findUser(db, subject);
    return { name: user?.name ?? user?.email ?? '', where: { reviewer_id: equalTo(subject) }, people: 1 };
  }
  const active = and(eq(users.role, subject as Role), isNull(users.deleted_at));
  const members = idsOf(await db.select({ id: users.id }).from(users).where(active));
  return { name: subject, where: { reviewer_id: oneOf(members) }, people: members.length };
}

/** Counts the days of a period that have begun. With no start, it runs from the collection's first decision. */
async function daysIn(ctx: Context, { dateRange, zone }: Period) {
  const from = dateRange.from ?? (await firstDecisionAt(ctx.db));
  const last = new Date(Math.min(ctx.now().getTime(), (dateRange.to?.getTime() ?? Infinity) - 1));
  return from ? Math.max(daysSince(from, dayOf(last, zone), zone), 0) : 0;
}

/** Measures a target against the decisions in `sums`, which took `personDays` to make. */
export function compareWithTarget(target: TargetRow, name: string, sums: DecisionSums, personDays: number) {
  const decided = sums.approved + sums.rejected;
  const ms = meanReviewMs(sums);
  const actual_value = {
    items_per_day: personDays ? decided / personDays : null,
    approval_rate: percent(sums.approved, decided),
    avg_review_seconds: ms === null ? null : ms / 1000,
  }[target.metric];
  const direction = target.metric === 'avg_review_seconds' ? -1 : 1;
  const met = actual_value === null ? null : direction * (actual_value - target.target_value) >= 0;
  return { ...target, name, actual_value, met };
}

export async function measureTargets(ctx: Context, targets: TargetRow[], period: Period) {
  const days = await daysIn(ctx, period);
  const result = [];
  for (const target of targets) {
    const { name, where, people } = await subjectOf(ctx, target);
    const sums = await sumDecisions(ctx.db, reviewRollup, { where, dateRange: period.dateRange });
    result.push(compareWithTarget(target, name, sums, days * people));
  }
  return result;
}
