import { sql } from 'drizzle-orm';
import { doublePrecision, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { HeardSound } from '#contract/api';
import { categories } from './catalogue.ts';
import { bytes, instant, requiredId } from './columns.ts';
import { submissions } from './submissions.ts';

/** The sound model's file. It is kept in the database, so that every server and every backup has it. */
export const modelFiles = pgTable('model_files', {
  sha256: text().primaryKey(),
  /** The names of the model's classes, in the order of its scores. */
  classes: text().array().notNull(),
  content: bytes().notNull(),
  installed_at: instant().notNull(),
});

/** What the sound model made of a recording's audio. Learning again reads this, and never the audio. */
export const classScores = pgTable(
  'class_scores',
  {
    submission_id: requiredId(() => submissions.id).primaryKey(),
    /** See `packScores`. It is null when the stored file could not be decoded. */
    scores: bytes(),
    /** The version of the fit that the recording's prediction came from. */
    fit_version: integer().notNull(),
  },
  (t) => [
    index('class_scores_by_fit').on(t.fit_version),
    index('class_scores_unreadable')
      .on(t.submission_id)
      .where(sql`scores is null`),
  ],
);

/** The approvals that the current fit learns from. The fit itself is worked out from them, and is never stored. */
export const trainingExamples = pgTable('training_examples', {
  submission_id: requiredId(() => submissions.id).primaryKey(),
  category_id: uuid()
    .notNull()
    .references(() => categories.id, { onDelete: 'cascade' }),
});

/** What a model says a recording is. */
export const predictions = pgTable(
  'predictions',
  {
    submission_id: requiredId(() => submissions.id),
    model: text().notNull(),
    /** The category that fits best. It has no foreign key, which deleting a category would have to check row by row. */
    best_category_id: uuid(),
    heard: jsonb().$type<HeardSound[]>().notNull(),
  },
  (t) => [primaryKey({ columns: [t.submission_id, t.model] }), index('predictions_by_model').on(t.model)],
);

/**
 * A model's probability that a recording is of a category. There is a row for each category that the recording was
 * filed in while that model scored it, so a move never leaves it with the score of another category.
 */
export const confidences = pgTable(
  'confidences',
  {
    submission_id: requiredId(() => submissions.id),
    model: text().notNull(),
    category_id: uuid().notNull(),
    confidence: doublePrecision().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.submission_id, t.model, t.category_id] }),
    index('confidences_doubted')
      .on(t.model, t.confidence, t.submission_id)
      .where(sql`confidence < 0.5`),
  ],
);

/** The approvals that an admin has heard again and found right, which takes them off Second Look. */
export const confirmedApprovals = pgTable(
  'confirmed_approvals',
  { submission_id: requiredId(() => submissions.id), category_id: uuid().notNull() },
  (t) => [primaryKey({ columns: [t.submission_id, t.category_id] })],
);
