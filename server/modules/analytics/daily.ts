import { isNull, min, sql } from 'drizzle-orm';
import { dayOf, daysBetween, shiftDay } from '#contract/dates';
import { queryRows, singleRow, type Db } from '../../db/index.ts';
import {
  dailyRollupQuery,
  decisionSumsSql,
  equalTo,
  noDecisions,
  reviewRollup,
  reviewsWithAnswers,
  submissionRollup,
  sumSql,
  type DecisionSums,
} from '../../db/rollups/index.ts';
import { reviews } from '../../db/schema/index.ts';

export const lastDays = (today: string, count: number) =>
  Array.from({ length: count }, (_, index) => shiftDay(today, index + 1 - count));

/** How many days there have been since a time, counting both its own day and `lastDay`. */
export const daysSince = (time: Date | string, lastDay: string, zone: string) =>
  daysBetween(dayOf(new Date(time), zone), lastDay) + 1;

export async function firstDecisionAt(db: Db) {
  const firstOf = db.select({ at: min(reviews.reviewed_at) }).from(reviews);
  return singleRow(await firstOf.where(isNull(reviews.revoked_at))).at;
}

export async function decisionsPerDay(db: Db, days: string[], zone: string, reviewerId?: string) {
  const rollup = reviewerId ? reviewsWithAnswers : reviewRollup;
  const where = { reviewer_id: equalTo(reviewerId) };
  const rows = dailyRollupQuery(rollup, { by: ['decision'], where }, days, zone);
  const query = sql`select day, ${decisionSumsSql} from ${rows} group by 1`;
  const sums = await queryRows<DecisionSums & { day: number }>(db, query);
  return days.map((day, index) => ({ ...noDecisions, ...sums.find((row) => row.day === index), day }));
}

export async function dailyFlow(db: Db, days: string[], zone: string) {
  const rows = dailyRollupQuery(submissionRollup, {}, days, zone);
  const [submitted, decisions] = await Promise.all([
    queryRows<{ day: number; n: number }>(db, sql`select day, ${sumSql()} as n from ${rows} group by 1`),
    decisionsPerDay(db, days, zone),
  ]);
  const submittedOn = (index: number) => submitted.find((row) => row.day === index)?.n ?? 0;
  return decisions.map((decided, index) => ({ ...decided, submitted: submittedOn(index) }));
}
