import { isNull, sql } from 'drizzle-orm';
import { shiftDay } from '#contract/dates';
import { queryRows, type Db } from '../../db/db.ts';
import {
  dailyRollupQuery,
  decisionSumsSql,
  equalTo,
  reviewRollup,
  reviewsWithAnswers,
  submissionRollup,
  sumSql,
  type DecisionSums,
} from '../../db/rollups/index.ts';
import { reviews } from '../../db/schema/index.ts';

export const lastDays = (today: string, count: number) =>
  Array.from({ length: count }, (_, index) => shiftDay(today, index + 1 - count));

export async function firstDecisionAt(db: Db) {
  const { reviewed_at, revoked_at } = reviews;
  const [first] = await db
    .select({ reviewed_at })
    .from(reviews)
    .where(isNull(revoked_at))
    .orderBy(reviewed_at)
    .limit(1);
  return first?.reviewed_at;
}

export async function decisionsPerDay(db: Db, days: string[], zone: string, reviewerId?: string) {
  const source = dailyRollupQuery(
    reviewerId ? reviewsWithAnswers : reviewRollup,
    { by: ['decision'], where: { reviewer_id: equalTo(reviewerId) } },
    days,
    zone,
  );
  const sums = await queryRows<DecisionSums & { day: number }>(
    db,
    sql`select day, ${decisionSumsSql} from ${source} group by 1`,
  );
  return days.map((day, index) => {
    const {
      approved = 0,
      rejected = 0,
      timed = 0,
      total_ms = 0,
    } = sums.find((row) => row.day === index) ?? {};
    return { day, approved, rejected, timed, total_ms };
  });
}

export async function dailyFlow(db: Db, days: string[], zone: string) {
  const source = dailyRollupQuery(submissionRollup, {}, days, zone);
  const [arrived, decisions] = await Promise.all([
    queryRows<{ day: number; n: number }>(db, sql`select day, ${sumSql()} as n from ${source} group by 1`),
    decisionsPerDay(db, days, zone),
  ]);
  return decisions.map((decided, index) => ({
    ...decided,
    submitted: arrived.find((row) => row.day === index)?.n ?? 0,
  }));
}
