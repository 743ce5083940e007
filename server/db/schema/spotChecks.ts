import { sql } from 'drizzle-orm';
import { boolean, doublePrecision, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { SpotCheck } from '#contract/api';
import { checkOneOf, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';
import { submissions } from './submissions.ts';

/**
 * `freezing` lasts while the lot is gathered, and is shown to nobody. The state of an `open` one is never stored: it is
 * worked out from its sample's decisions. It becomes `failed` for good once full review has decided the whole lot.
 */
const stages = ['freezing', 'open', 'failed', 'abandoned', 'accepted'] as const;

export const spotChecks = pgTable(
  'spot_checks',
  {
    id: id(),
    stage: text({ enum: stages }).notNull(),
    filter: jsonb().$type<SpotCheck['filter']>().notNull(),
    max_bad_percent: doublePrecision().notNull(),
    confidence_percent: doublePrecision().notNull(),
    size: integer().notNull().default(0),
    sample_size: integer().notNull().default(0),
    accept_up_to: integer().notNull().default(0),
    bad_when_accepted: integer(),
    approved: integer().notNull().default(0),
    /** Accepting it, or taking it back, has batches left to do. */
    unfinished: boolean().notNull().default(false),
    /** While the lot is freezing, this is the time of its latest batch. */
    started_at: instant().notNull(),
    started_by: requiredId(() => users.id),
    accepted_at: instant(),
    accepted_by: uuid().references(() => users.id),
    abandoned_at: instant(),
    abandoned_by: uuid().references(() => users.id),
  },
  (t) => [checkOneOf('spot_checks_stage', t.stage, stages)],
);
export type SpotCheckRow = typeof spotChecks.$inferSelect;

/** The recordings of each lot. The primary key lets a recording join one lot ever, so nobody can draw again. */
export const lotMembers = pgTable(
  'lot_members',
  {
    submission_id: requiredId(() => submissions.id).primaryKey(),
    spot_check_id: uuid()
      .notNull()
      .references(() => spotChecks.id, { onDelete: 'cascade' }),
    in_sample: boolean().notNull().default(false),
    /** Its category when the lot was frozen, by which a move is noticed. */
    category_id: uuid().notNull(),
  },
  (t) => [
    index('lot_members_by_lot').on(t.spot_check_id, t.submission_id),
    index('lot_members_sampled')
      .on(t.spot_check_id)
      .where(sql`in_sample`),
  ],
);
