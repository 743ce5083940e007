import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { decisions, statuses } from '#contract/constants';
import { id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';
import { decisionColumns, reviews } from './reviews.ts';
import { submissions } from './submissions.ts';

export const goldClips = pgTable('gold_clips', {
  submission_id: requiredId(() => submissions.id).primaryKey(),
  review_id: requiredId(() => reviews.id),
});

/** A check is a decided clip that is given to a reviewer again under a new id, as gold or for a second review. */
export const checks = pgTable(
  'checks',
  {
    id: id(),
    kind: text({ enum: ['gold', 'second'] }).notNull(),
    submission_id: requiredId(() => submissions.id),
    /** The decision that the answer is compared with. */
    review_id: requiredId(() => reviews.id),
    /** The submission that a gold clip is paired with. The two enter and leave a reviewer's queue together. */
    escort_id: uuid(),
    /** A retired check is never assigned again. */
    retired: boolean().notNull().default(false),
    /** The decision that it was compared with was taken back, so its answer says nothing. */
    void: boolean().notNull().default(false),
    settled_at: instant(),
    settled_by: uuid().references(() => users.id),
    settled_decision: text({ enum: decisions }),
    /** The admin's decision that replaced the first. It is null when the first was upheld. */
    settled_review_id: uuid().references(() => reviews.id),
    /** This second review left a queue along with the real work. It may now go only to a reviewer who has real work. */
    waits_for_work: boolean().notNull().default(false),
    // These columns are named as in `submissions`, so that a reviewer's filters apply to both tables alike.
    status: text({ enum: statuses }).notNull(),
    category_id: uuid().notNull(),
    assigned_reviewer_id: uuid().references(() => users.id),
    submitted_at: instant().notNull(),
    assigned_at: instant(),
    decided_at: instant(),
    band: smallint(),
    device: text().notNull(),
    flags: integer().notNull(),
  },
  (t) => [
    index('checks_by_reviewer').on(t.assigned_reviewer_id, t.status, t.submitted_at, t.id),
    uniqueIndex('checks_heard_once').on(t.submission_id, t.assigned_reviewer_id),
    index('checks_open')
      .on(t.status, t.submitted_at)
      .where(sql`decided_at is null and not retired`),
    index('checks_by_escort').on(t.escort_id),
  ],
);
export type CheckRow = typeof checks.$inferSelect;

/** This has the columns of `reviews`, so that the same queries serve both. `submission_id` is the check's id. */
export const checkAnswers = pgTable(
  'check_answers',
  {
    id: id(),
    submission_id: requiredId(() => checks.id),
    ...decisionColumns(),
  },
  (t) => [
    uniqueIndex('check_answers_one_standing')
      .on(t.submission_id)
      .where(sql`revoked_at is null`),
    index('check_answers_by_reviewer').on(t.reviewer_id, t.reviewed_at, t.id),
  ],
);
