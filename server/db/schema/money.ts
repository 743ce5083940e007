import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { payoutStatuses } from '../../../contract/constants.ts';
import { categories } from './catalogue.ts';
import { id, instant, oneOf, wide } from './columns.ts';
import { users } from './people.ts';
import { reviews } from './reviews.ts';
import { submissions } from './submissions.ts';

const contributorId = () =>
  uuid()
    .notNull()
    .references(() => users.id);

export const payoutFiles = pgTable('payout_files', {
  id: id(),
  created_at: instant().notNull(),
  count: integer().notNull(),
  amount_minor: wide().notNull(),
  closed_at: instant(),
});

export const payouts = pgTable(
  'payouts',
  {
    id: id(),
    contributor_id: contributorId(),
    amount_minor: wide().notNull(),
    status: text({ enum: payoutStatuses }).notNull(),
    requested_at: instant().notNull(),
    error_message: text(),
    // The attempt under way. A retry clears all of these.
    channel: text({ enum: ['file', 'paypal'] }),
    address: text(),
    sent_at: instant(),
    file_id: uuid().references(() => payoutFiles.id),
    /** Stored before the first send, and repeated by every resend. */
    attempt_id: uuid().unique(),
    /** Sends begun, whatever came of them. */
    sends: integer().notNull().default(0),
    batch_id: text(),
    next_check_at: instant(),
    needs_attention: boolean().notNull().default(false),
  },
  (t) => [
    oneOf('payouts_status', t.status, payoutStatuses),
    check('payouts_positive', sql`${t.amount_minor} > 0`),
    check('payouts_one_channel', sql`${t.file_id} is null or ${t.attempt_id} is null`),
    check('payouts_requested_unsent', sql`${t.status} <> 'REQUESTED' or ${t.channel} is null`),
    index('payouts_by_time').on(t.requested_at, t.id),
    index('payouts_by_status').on(t.status, t.requested_at, t.id),
    index('payouts_by_contributor').on(t.contributor_id),
    index('payouts_by_file').on(t.file_id),
    index('payouts_due')
      .on(t.next_check_at)
      .where(sql`next_check_at is not null`),
  ],
);
export type PayoutRow = typeof payouts.$inferSelect;

/** Append-only, which a trigger enforces. A contributor's balance is the sum of their entries. */
export const ledger = pgTable(
  'ledger',
  {
    id: wide().primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    kind: text({ enum: ['credit', 'reversal', 'payout'] }).notNull(),
    amount_minor: wide().notNull(),
    contributor_id: contributorId(),
    submission_id: uuid().references(() => submissions.id),
    category_id: uuid().references(() => categories.id),
    review_id: uuid().references(() => reviews.id),
    payout_id: uuid().references(() => payouts.id),
  },
  (t) => [
    check('ledger_sign', sql`${t.amount_minor} <> 0 and (${t.kind} = 'credit') = (${t.amount_minor} > 0)`),
    uniqueIndex('ledger_once_per_review').on(t.review_id, t.kind),
    uniqueIndex('ledger_once_per_payout')
      .on(t.payout_id)
      .where(sql`payout_id is not null`),
    index('ledger_by_contributor').on(t.contributor_id, t.id),
  ],
);

/** Which payout settled a credit or a reversal. The key is what keeps one from being paid twice. */
export const payoutLines = pgTable(
  'payout_lines',
  {
    entry_id: wide()
      .primaryKey()
      .references(() => ledger.id),
    payout_id: uuid()
      .notNull()
      .references(() => payouts.id),
  },
  (t) => [index('payout_lines_by_payout').on(t.payout_id, t.entry_id)],
);
