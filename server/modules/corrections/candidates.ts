import { and, eq, isNull, sql } from 'drizzle-orm';
import { inIds, type Db } from '../../db/index.ts';
import { ledger, reviews, submissionDetails, submissions, type FreeFields } from '../../db/schema/index.ts';
import { isInvoicedSql } from '../ledger/index.ts';

/** Loads submissions, each with the decision that stands and the money that a change would touch. */
export function loadCandidates(db: Db, ids: string[], { withFree = false } = {}) {
  const { id, category_id, contributor_id, company_id, assigned_reviewer_id, ai_confidence, withdrawn_at } =
    submissions;
  return db
    .select({
      ...{ id, category_id, contributor_id, company_id, assigned_reviewer_id, ai_confidence, withdrawn_at },
      delivery_id: submissions.delivery_id,
      invoiced: sql<boolean>`${isInvoicedSql('submissions')}`,
      review: reviews,
      /** What its approval has earned, and its category's current rate, both in minor units. */
      earned: sql<number>`coalesce((select amount_minor from ${ledger} where review_id = reviews.id and kind = 'credit'), 0)::float8`,
      rate: sql<number>`(select rate_minor from categories where id = submissions.category_id)::float8`,
      free: withFree
        ? sql<FreeFields | null>`(select free from ${submissionDetails} where submission_id = submissions.id)`
        : sql<null>`null`,
    })
    .from(submissions)
    .leftJoin(reviews, and(eq(reviews.submission_id, id), isNull(reviews.revoked_at)))
    .where(inIds(id, ids))
    .orderBy(submissions.submitted_at, id);
}
export type Candidate = Awaited<ReturnType<typeof loadCandidates>>[number];

/** In minor units, and both positive. */
export interface Money {
  credited: number;
  reversed: number;
}

/** Something to do to submissions. A dry run only calls `assess`, so it counts by the very rules of a real run. */
export interface Action {
  /** Gives the money that acting on this submission would move, or the reason for leaving it as it is. */
  assess(row: Candidate): Money | string;
  /** Acts on submissions that have passed `assess`. The caller holds their locks, inside `changeQueue`. */
  apply(tx: Db, rows: Candidate[]): Promise<unknown>;
}
