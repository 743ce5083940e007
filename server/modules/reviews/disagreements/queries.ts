import { and, eq, sql } from 'drizzle-orm';
import type { Disagreement } from '#contract/api';
import { inIds, readPage, staffJsonSql, type Db, type PageParams } from '../../../db/index.ts';
import { checks, users } from '../../../db/schema/index.ts';
import { orNotFound } from '../../../errors.ts';
import { agreesWithFirstSql, isAnsweredSql } from '../../checks/index.ts';
import { answerRegionsOf } from '../../regions/index.ts';
import { hasIdSql, isCurrentForSql, loadAnswers, loadReviews } from '../queries.ts';

/** A disagreement is a second review that differs from the first. A withdrawal removes one that is not settled. */
const isDisagreementSql = sql`kind = 'second' and ${isAnsweredSql} and not (${agreesWithFirstSql}) and (settled_at is not null or not retired)`;

const filedCategorySql = sql<Disagreement['filed_category']>`(
  select json_build_object('id', categories.id, 'name', categories.name)
  from reviews join categories on categories.id = coalesce(reviews.moved_from, reviews.category_id)
  where reviews.id = checks.review_id)`;

async function loadDisagreements(db: Db, ids: string[]): Promise<Disagreement[]> {
  const disputes = await db
    .select({
      check: checks,
      by: staffJsonSql(users),
      filed_category: filedCategorySql,
      withdrawn: sql<boolean>`(select withdrawn_at is not null from submissions where id = checks.submission_id)`,
    })
    .from(checks)
    .leftJoin(users, eq(users.id, checks.settled_by))
    .where(and(inIds(checks.id, ids), isDisagreementSql));
  const reviewIds = disputes.flatMap(({ check }) => [
    check.review_id,
    check.settled_review_id ?? check.review_id,
  ]);
  const decisions = await loadReviews(db, hasIdSql(reviewIds));
  const seconds = await loadAnswers(db, isCurrentForSql(ids));
  const marked = await answerRegionsOf(db, ids);
  return disputes.flatMap(({ check, by, filed_category, withdrawn }) => {
    const {
      id,
      submission_id,
      review_id,
      settled_at: at,
      settled_decision: decision,
      settled_review_id,
    } = check;
    const first = decisions.find((review) => review.id === review_id);
    const outcome = decisions.find((review) => review.id === (settled_review_id ?? review_id));
    const second = seconds.find((answer) => answer.submission_id === id);
    if (!first || !second || !outcome) return [];
    const undoable = !outcome.revoked_at && !withdrawn;
    const settlement =
      at && decision && by ? { decision, category: outcome.category, at, by, undoable } : null;
    const opinions = { first, second: { ...second, submission_id }, second_regions: marked.get(id) ?? [] };
    return { id, submission_id, category: first.category, filed_category, ...opinions, settlement };
  });
}

export const readDisagreement = async (db: Db, id: string) =>
  orNotFound((await loadDisagreements(db, [id]))[0], 'Disagreement');

export function listDisagreements(db: Db, page: PageParams & { settled: boolean }) {
  const where = sql`${isDisagreementSql} and (settled_at is not null) = ${page.settled}`;
  const sorted = { ...page, sort_order: page.settled ? 'desc' : 'asc' } as const;
  return readPage(db, sorted, {
    from: sql`checks where ${where}`,
    order: [checks.decided_at, checks.id],
    count: (tx) => tx.$count(checks, where),
    load: loadDisagreements,
  });
}
