import { sql } from 'drizzle-orm';
import {
  check,
  doublePrecision,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { decisionMethods, decisions, targetMetrics, targetTypes } from '#contract/constants';
import { categories } from './catalogue.ts';
import { checkOneOf, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';
import { submissions } from './submissions.ts';

const notRevoked = sql`revoked_at is null`;

export const decisionColumns = () => ({
  reviewer_id: requiredId(() => users.id),
  category_id: requiredId(() => categories.id),
  decision: text({ enum: decisions }).notNull(),
  reason: text(),
  notes: text(),
  review_ms: integer(),
  reviewed_at: instant().notNull(),
  revoked_at: instant(),
  revoked_by: uuid(),
  method: text({ enum: decisionMethods }).notNull().default('single'),
});

/** Append-only: a decision taken back keeps its row and gains `revoked_at`. */
export const reviews = pgTable(
  'reviews',
  {
    id: id(),
    submission_id: requiredId(() => submissions.id),
    ...decisionColumns(),
    /** How much of the recording the reviewer heard. It is null where the client did not say. */
    listened_ms: integer(),
    /** The category that this approval moved the clip out of. */
    moved_from: uuid().references(() => categories.id),
    /** Why an admin reopened it. */
    revoked_note: text(),
    /** The review that this is a copy of, made when an admin changed the recording's category or contributor. */
    corrects: uuid(),
  },
  (t) => [
    checkOneOf('reviews_decision', t.decision, decisions),
    check('reviews_reason', sql`(${t.decision} = 'reject') = (${t.reason} is not null)`),
    uniqueIndex('reviews_one_standing').on(t.submission_id).where(notRevoked),
    index('reviews_revoked')
      .on(t.submission_id)
      .where(sql`revoked_at is not null`),
    index('reviews_by_time').on(t.reviewed_at, t.id).where(notRevoked),
    index('reviews_by_reviewer').on(t.reviewer_id, t.reviewed_at, t.id),
    index('reviews_by_reason')
      .on(t.reason, t.submission_id)
      .where(sql`reason is not null and revoked_at is null`),
    index('reviews_by_category').on(t.category_id, t.reviewed_at, t.id),
    // The sound model learns from these, which can be few among a category's bulk approvals.
    index('reviews_heard_and_approved')
      .on(t.category_id, t.reviewed_at, t.id)
      .where(
        sql`revoked_at is null and method = 'single' and decision = 'approve' and listened_ms is distinct from 0`,
      ),
  ],
);
export type ReviewRow = typeof reviews.$inferSelect;

/** The new ids under which a client repeated a decision. Resending one of them after an undo changes nothing. */
export const reviewAliases = pgTable('review_aliases', {
  id: uuid().primaryKey(),
  review_id: uuid().notNull(),
});

export const performanceTargets = pgTable(
  'performance_targets',
  {
    id: id(),
    target_type: text({ enum: targetTypes }).notNull(),
    subject: text().notNull(),
    metric: text({ enum: targetMetrics }).notNull(),
    target_value: doublePrecision().notNull(),
  },
  (t) => [unique('performance_targets_once').on(t.target_type, t.subject, t.metric)],
);
