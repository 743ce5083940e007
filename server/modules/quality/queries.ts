import { and, eq, sql } from 'drizzle-orm';
import type { Disagreement } from '../../../contract/api/index.ts';
import { among, only, rows, type Db } from '../../db/db.ts';
import { staffMember } from '../../db/fields.ts';
import { pageOf, type PageChoice } from '../../db/paging.ts';
import { checks, goldClips, users } from '../../db/schema/index.ts';
import { loadAnswers, loadReviews, standingFor, withIds } from '../reviews/index.ts';

const sameAsFirst = sql`((select decision from reviews where reviews.id = checks.review_id) = 'approve') = (checks.status = 'approved')`;
const answered = sql`decided_at is not null and not void`;

/** A withdrawal retires an unsettled one: there is nothing left to listen to. */
const disputed = sql`kind = 'second' and ${answered} and not (${sameAsFirst}) and (settled_at is not null or not retired)`;

export async function loadDisagreements(db: Db, ids: string[]): Promise<Disagreement[]> {
  const found = await db
    .select({ check: checks, by: staffMember(users) })
    .from(checks)
    .leftJoin(users, eq(users.id, checks.settled_by))
    .where(and(among(checks.id, ids), disputed));
  const firsts = await loadReviews(db, withIds(found.map(({ check }) => check.review_id)));
  const seconds = await loadAnswers(db, standingFor(ids));
  return found.flatMap(({ check: { id, submission_id, review_id, settled_at, settled_decision }, by }) => {
    const first = firsts.find((review) => review.id === review_id);
    const second = seconds.find((answer) => answer.submission_id === id);
    if (!first || !second) return [];
    const settlement =
      settled_at && settled_decision && by ? { decision: settled_decision, at: settled_at, by } : null;
    return {
      id,
      submission_id,
      category: first.category,
      first,
      second: { ...second, submission_id },
      settlement,
    };
  });
}

export function listDisagreements(db: Db, page: PageChoice & { settled: boolean }) {
  const from = sql`checks where ${disputed} and (settled_at is not null) = ${page.settled}`;
  return pageOf(
    db,
    { ...page, sort_order: page.settled ? 'desc' : 'asc' },
    {
      from,
      order: [checks.decided_at, checks.id],
      count: async (tx) => only(await rows<{ n: number }>(tx, sql`select count(*)::int as n from ${from}`)).n,
      load: loadDisagreements,
    },
  );
}

export const listGold = (db: Db, page: PageChoice) =>
  pageOf(db, page, {
    from: sql`gold_clips join reviews on reviews.id = review_id`,
    order: [sql`reviewed_at`, sql`id`],
    count: (tx) => tx.$count(goldClips),
    async load(tx, ids: string[]) {
      const decisions = await loadReviews(tx, withIds(ids));
      const scores = await rows<{ id: string; answers: number; correct: number }>(
        tx,
        sql`select review_id as id, count(*)::int as answers, (count(*) filter (where ${sameAsFirst}))::int as correct
          from checks where kind = 'gold' and ${answered}
            and ${among(
              checks.submission_id,
              decisions.map((review) => review.submission_id),
            )} group by 1`,
      );
      return decisions.map((review) => ({
        answers: 0,
        correct: 0,
        ...scores.find(({ id }) => id === review.id),
        ...review,
      }));
    },
  });
