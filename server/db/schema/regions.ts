import { sql } from 'drizzle-orm';
import { check, doublePrecision, index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { regionKinds } from '#contract/regions';
import { categories } from './catalogue.ts';
import { checks } from './checks.ts';
import { id, requiredId } from './columns.ts';
import { users } from './people.ts';
import { submissions } from './submissions.ts';

const regionColumns = () => ({
  kind: text({ enum: regionKinds }).notNull(),
  /** Another category that is also heard. It is null for the recording's own sound, and for a mute. */
  category_id: uuid().references(() => categories.id),
  start_s: doublePrecision().notNull(),
  end_s: doublePrecision().notNull(),
});

const isValid = sql`0 <= start_s and start_s < end_s and (kind = 'sound' or (kind = 'mute' and category_id is null))`;
const namesCategory = sql`category_id is not null`;

/** Each recording's regions as they stand. They belong to the recording, so they outlast the decision that brought them. */
export const regions = pgTable(
  'regions',
  { id: id(), submission_id: requiredId(() => submissions.id), ...regionColumns() },
  (t) => [
    check('regions_valid', isValid),
    index('regions_by_submission').on(t.submission_id),
    index('regions_by_category').on(t.category_id).where(namesCategory),
  ],
);

/**
 * What a reviewer marked on a check, which changes no recording. When a settlement replaces the first reviewer's sounds,
 * they are kept here too, under that reviewer, so that undoing it can bring them back.
 */
export const checkRegions = pgTable(
  'check_regions',
  {
    id: id(),
    check_id: uuid()
      .notNull()
      .references(() => checks.id, { onDelete: 'cascade' }),
    reviewer_id: requiredId(() => users.id),
    ...regionColumns(),
  },
  (t) => [
    check('check_regions_valid', isValid),
    index('check_regions_by_check').on(t.check_id),
    index('check_regions_by_category').on(t.category_id).where(namesCategory),
  ],
);
