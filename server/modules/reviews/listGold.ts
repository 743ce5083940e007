import { sql } from 'drizzle-orm';
import { inIds, queryRows, readPage, type Db, type PageParams } from '../../db/index.ts';
import { checks, goldClips } from '../../db/schema/index.ts';
import { agreesWithFirstSql, isAnsweredSql } from '../checks/index.ts';
import { hasIdSql, loadReviews } from './queries.ts';

/** Loads the reviews that give gold clips their right answer, with how reviewers have done on each. */
async function loadGold(db: Db, reviewIds: string[]) {
  const decisions = await loadReviews(db, hasIdSql(reviewIds));
  const submissionIds = decisions.map((review) => review.submission_id);
  const query = sql`select review_id as id, count(*)::int as answers, (count(*) filter (where ${agreesWithFirstSql}))::int as correct
    from checks where kind = 'gold' and ${isAnsweredSql} and ${inIds(checks.submission_id, submissionIds)} group by 1`;
  const scores = await queryRows<{ id: string; answers: number; correct: number }>(db, query);
  return decisions.map((review) => {
    const { answers = 0, correct = 0 } = scores.find(({ id }) => id === review.id) ?? {};
    return { ...review, answers, correct };
  });
}

export const listGold = (db: Db, page: PageParams) =>
  readPage(db, page, {
    from: sql`gold_clips join reviews on reviews.id = review_id`,
    order: [sql`reviewed_at`, sql`id`],
    count: (tx) => tx.$count(goldClips),
    load: loadGold,
  });
