import { sql } from 'drizzle-orm';
import { shiftDay } from '#contract/dates';
import { rows, type Db } from '../../db/db.ts';
import {
  dailyFacts,
  decisionSums,
  equalTo,
  ownReviewSource,
  reviewSource,
  submissionSource,
  total,
  type DecisionSums,
} from '../../db/rollups/index.ts';

export const lastDays = (today: string, count: number) =>
  Array.from({ length: count }, (_, index) => shiftDay(today, index + 1 - count));

export async function decisionsPerDay(db: Db, days: string[], zone: string, reviewerId?: string) {
  const source = dailyFacts(
    reviewerId ? ownReviewSource : reviewSource,
    { by: ['decision'], where: { reviewer_id: equalTo(reviewerId) } },
    days,
    zone,
  );
  const sums = await rows<DecisionSums & { day: number }>(
    db,
    sql`select day, ${decisionSums} from ${source} group by 1`,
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
  const source = dailyFacts(submissionSource, {}, days, zone);
  const [arrived, decisions] = await Promise.all([
    rows<{ day: number; n: number }>(db, sql`select day, ${total()} as n from ${source} group by 1`),
    decisionsPerDay(db, days, zone),
  ]);
  return decisions.map((decided, index) => ({
    ...decided,
    submitted: arrived.find((row) => row.day === index)?.n ?? 0,
  }));
}
