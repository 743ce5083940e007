import { sql } from 'drizzle-orm';
import { index, integer, pgTable, smallint, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { bigNumber, instant } from './columns.ts';

// These are the tables behind db/rollups. `cut` names the grouping that a row belongs to, `bucket` is the start of its
// day or quarter hour, and `key` is null until the row has been compacted.
const rollupColumns = () => ({ key: text(), cut: text().notNull(), bucket: instant() });

export const submissionTallies = pgTable(
  'submission_tallies',
  {
    ...rollupColumns(),
    category_id: uuid(),
    status: text(),
    company_id: uuid(),
    flags: integer(),
    assigned_reviewer_id: uuid(),
    contributor_id: uuid(),
    device: text(),
    band: smallint(),
    n: bigNumber().notNull(),
  },
  (t) => [
    uniqueIndex('submission_tallies_by_key').on(t.key),
    index('submission_tallies_by_cut').on(t.cut, t.bucket),
    index('submission_tallies_by_contributor')
      .on(t.contributor_id)
      .where(sql`contributor_id is not null`),
  ],
);

export const reviewTallies = pgTable(
  'review_tallies',
  {
    ...rollupColumns(),
    category_id: uuid(),
    reviewer_id: uuid(),
    decision: text(),
    reason: text(),
    method: text(),
    n: bigNumber().notNull(),
    timed: bigNumber().notNull(),
    total_ms: bigNumber().notNull(),
  },
  (t) => [uniqueIndex('review_tallies_by_key').on(t.key), index('review_tallies_by_cut').on(t.cut, t.bucket)],
);

export const ledgerTallies = pgTable(
  'ledger_tallies',
  {
    ...rollupColumns(),
    contributor_id: uuid(),
    kind: text(),
    n: bigNumber().notNull(),
    amount_minor: bigNumber().notNull(),
  },
  (t) => [
    uniqueIndex('ledger_tallies_by_key').on(t.key),
    index('ledger_tallies_by_contributor').on(t.contributor_id),
  ],
);

export const eventTallies = pgTable(
  'event_tallies',
  { ...rollupColumns(), type: text(), actor_id: uuid(), n: bigNumber().notNull() },
  (t) => [uniqueIndex('event_tallies_by_key').on(t.key), index('event_tallies_by_cut').on(t.cut, t.bucket)],
);
