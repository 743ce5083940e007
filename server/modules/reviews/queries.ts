import { eq, sql, type SQL } from 'drizzle-orm';
import type { PgTable } from 'drizzle-orm/pg-core';
import type { z } from 'zod';
import type * as api from '#contract/api';
import { limits } from '#contract/constants';
import type { DateRange } from '#contract/dates';
import { can } from '#contract/roles';
import type { Actor } from '../../context.ts';
import {
  idsOf,
  inIds,
  isoTimeSql,
  queryPrepared,
  queryRows,
  readPage,
  singleRow,
  type Db,
  type PageParams,
} from '../../db/index.ts';
import { equalTo, listByTime, reviewRollup, reviewsWithAnswers } from '../../db/rollups/index.ts';
import { checkAnswers, reviews } from '../../db/schema/index.ts';
import { categoryCondition } from '../categories/index.ts';

// This is raw SQL, because every decision runs it and the query builder would take longer than the database.
export const reviewColumnsSql =
  sql.raw(`id, submission_id, decision, reason, notes, reviewer_id, review_ms, ${isoTimeSql('reviewed_at')}, ${isoTimeSql('revoked_at')},
  (select json_build_object('id', id, 'email', coalesce(email, '')) from users where users.id = reviewer_id) as reviewer,
  (select json_build_object('id', id, 'name', name) from categories where categories.id = category_id) as category`);

const loader = (from: string) => (db: Db, where: SQL) =>
  queryPrepared<api.Review>(db, sql`select ${reviewColumnsSql} from ${sql.raw(from)} where ${where}`);

const shared =
  'id, submission_id, decision, reason, notes, reviewer_id, category_id, review_ms, reviewed_at, revoked_at';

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

/** Undone decisions stay in this list. Otherwise a reviewer could undo all their work, one decision after another. */
export async function latestDecisionIds(db: Db, reviewerId: string) {
  const latest = (table: PgTable) =>
    sql`(select id, reviewed_at from ${table} where reviewer_id = ${reviewerId} order by 2 desc, 1 desc limit ${limits.undoable})`;
  const query = sql`${latest(reviews)} union all ${latest(checkAnswers)} order by 2 desc, 1 desc limit ${limits.undoable}`;
  return idsOf(await queryRows<{ id: string }>(db, query));
}

export async function listUndoable(db: Db, reviewerId: string) {
  const ids = await latestDecisionIds(db, reviewerId);
  const current = await loadReviewsAndAnswers(db, sql`${hasIdSql(ids)} and revoked_at is null`);
  return current.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

type Filter = Partial<z.output<typeof api.listReviews.query>> & PageParams;

export async function listReviews(db: Db, viewer: Actor, filter: Filter, dateRange: DateRange) {
  const admin = can(viewer.role, 'manage');
  const where = {
    decision: equalTo(filter.decision),
    reason: equalTo(filter.reason),
    reviewer_id: equalTo(admin ? filter.reviewer_id : viewer.id),
    category_id: await categoryCondition(db, filter.category_id, filter.subcategories),
  };
  return readPage(db, filter, {
    ...listByTime(admin ? reviewRollup : reviewsWithAnswers, { where, dateRange }),
    load: (tx, ids: string[]) => (admin ? loadReviews : loadReviewsAndAnswers)(tx, hasIdSql(ids)),
  });
}
