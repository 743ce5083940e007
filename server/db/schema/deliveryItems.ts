import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { UploadFields } from '#contract/api';
import { rowProblems } from '#contract/deliveries';
import { checkOneOf, requiredId } from './columns.ts';
import { deliveries } from './deliveries.ts';
import { submissions } from './submissions.ts';

const outcomes = ['waiting', 'imported', ...rowProblems] as const;

/** Each row of a delivery's manifest, and each audio file that it does not list, with what became of it. */
export const deliveryItems = pgTable(
  'delivery_items',
  {
    delivery_id: requiredId(() => deliveries.id),
    position: integer().notNull(),
    line: integer(),
    /** The company's own name for the file. A trigger empties it when the recording is withdrawn (see migration 0016). */
    file: text().notNull(),
    outcome: text({ enum: outcomes }).notNull(),
    message: text(),
    /** The recording that it became or, for a repeat, the one that has the same audio. */
    submission_id: uuid().references(() => submissions.id),
    // These two say how to import it, and are emptied once that is done.
    path: text(),
    plan: json().$type<{ images: string[]; fields: UploadFields }>(),
  },
  (t) => [
    primaryKey({ columns: [t.delivery_id, t.position] }),
    checkOneOf('delivery_items_outcome', t.outcome, outcomes),
    index('delivery_items_by_submission').on(t.submission_id),
    // This is what keeps a recording from being on a statement twice.
    uniqueIndex('delivery_items_once')
      .on(t.submission_id)
      .where(sql`outcome = 'imported'`),
  ],
);
export type DeliveryItemRow = typeof deliveryItems.$inferSelect;
