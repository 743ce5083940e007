import { eq, sql, type SQL } from 'drizzle-orm';
import type * as api from '#contract/api';
import { limits } from '#contract/constants';
import { idsOf, inIds, isoTimeSql, queryPrepared, queryRows, singleRow, type Db } from '../../db/index.ts';
import { reviews } from '../../db/schema/index.ts';

// This is raw SQL, because every decision runs it and the query builder would take longer than the database.
export const reviewColumnsSql =
  sql.raw(`id, submission_id, decision, reason, notes, reviewer_id, review_ms, method, ${isoTimeSql('reviewed_at')}, ${isoTimeSql('revoked_at')},
  (select json_build_object('id', id, 'email', coalesce(email, '')) from users where users.id = reviewer_id) as reviewer,
  (select json_build_object('id', id, 'name', name) from categories where categories.id = category_id) as category`);

const loader = (from: string) => (db: Db, where: SQL) =>
  queryPrepared<api.Review>(db, sql`select ${reviewColumnsSql} from ${sql.raw(from)} where ${where}`);

const shared =
  'id, submission_id, decision, reason, notes, reviewer_id, category_id, review_ms, method, reviewed_at, revoked_at';

export const loadReviews = loader('reviews');
export const loadAnswers = loader('check_answers');
/** To a reviewer, the answer to a check is a review like any other. */
export const loadReviewsAndAnswers = loader(
  `(select ${shared} from reviews union all select ${shared} from check_answers) either`,
);

export async function getReview(db: Db, id: string) {
  return singleRow(await db.select().from(reviews).where(eq(reviews.id, id)));
}

export const hasIdSql = (ids: string[]) => inIds(sql`id`, ids);
export const isCurrentForSql = (ids: string[]) =>
  sql`${inIds(sql`submission_id`, ids)} and revoked_at is null`;

/** Loads the decisions that have not been taken back, for submissions and checks alike. */
export const currentReviews = (db: Db, ids: string[]) => loadReviewsAndAnswers(db, isCurrentForSql(ids));

export async function currentReview(db: Db, id: string) {
  return (await currentReviews(db, [id]))[0];
}

/**
 * Undone decisions stay in this list. Otherwise a reviewer could undo all their work, one decision after another.
 * Decisions made in bulk are not in it, and nor are the copies that an admin's corrections make.
 */
export async function latestDecisionIds(db: Db, reviewerId: string) {
  const latest = (table: SQL, where: SQL) =>
    sql`(select id, reviewed_at from ${table} where reviewer_id = ${reviewerId} and ${where} order by 2 desc, 1 desc limit ${limits.undoable})`;
  const decisions = latest(sql`reviews`, sql`method = 'single' and corrects is null`);
  const answers = latest(sql`check_answers`, sql`true`);
  const query = sql`${decisions} union all ${answers} order by 2 desc, 1 desc limit ${limits.undoable}`;
  return idsOf(await queryRows<{ id: string }>(db, query));
}

export async function listUndoable(db: Db, reviewerId: string) {
  const ids = await latestDecisionIds(db, reviewerId);
  const current = await loadReviewsAndAnswers(db, sql`${hasIdSql(ids)} and revoked_at is null`);
  return current.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
