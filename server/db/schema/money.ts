import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { payoutStatuses } from '#contract/constants';
import { categories } from './catalogue.ts';
import { bigNumber, checkOneOf, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';
import { reviews } from './reviews.ts';
import { submissions } from './submissions.ts';

export const payoutFiles = pgTable('payout_files', {
  id: id(),
  created_at: instant().notNull(),
  count: integer().notNull(),
  amount_minor: bigNumber().notNull(),
  closed_at: instant(),
});

export const payouts = pgTable(
  'payouts',
  {
    id: id(),
    contributor_id: requiredId(() => users.id),
    amount_minor: bigNumber().notNull(),
    status: text({ enum: payoutStatuses }).notNull(),
    requested_at: instant().notNull(),
    error_message: text(),
    // These columns describe the current attempt. A retry clears them all.
    channel: text({ enum: ['file', 'paypal'] }),
    address: text(),
    sent_at: instant(),
    file_id: uuid().references(() => payoutFiles.id),
    /** This is stored before the first send, and every resend repeats it. */
    attempt_id: uuid().unique(),
    /** How many times sending was begun, whatever the result. */
    sends: integer().notNull().default(0),
    batch_id: text(),
    next_check_at: instant(),
    needs_attention: boolean().notNull().default(false),
    /** When its money went back into the balance. A cancelled payout stays FAILED for good. */
    cancelled_at: instant(),
  },
  (t) => [
    checkOneOf('payouts_status', t.status, payoutStatuses),
    check('payouts_positive', sql`${t.amount_minor} > 0`),
    check('payouts_one_channel', sql`${t.file_id} is null or ${t.attempt_id} is null`),
    check('payouts_requested_unsent', sql`${t.status} <> 'REQUESTED' or ${t.channel} is null`),
    check('payouts_cancelled_failed', sql`${t.cancelled_at} is null or ${t.status} = 'FAILED'`),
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

/**
 * Why a payout failed, was unclaimed or needed attention, kept for the audit log after a retry has cleared it from the
 * payout. It can name an address, so an event holds only its id, and an erasure deletes it.
 */
export const payoutCauses = pgTable(
  'payout_causes',
  { id: id(), payout_id: requiredId(() => payouts.id), message: text().notNull() },
  (t) => [index('payout_causes_by_payout').on(t.payout_id)],
);

/** Every payout that a file was made with. `payouts.file_id` names only the file of the attempt under way. */
export const payoutFileItems = pgTable(
  'payout_file_items',
  {
    file_id: requiredId(() => payoutFiles.id),
    payout_id: requiredId(() => payouts.id),
  },
  (t) => [primaryKey({ columns: [t.file_id, t.payout_id] })],
);

/**
 * Append-only, which a trigger enforces. A contributor's balance is the sum of their entries. A payout has one
 * negative entry and, once it is cancelled, a positive one that gives the money back.
 */
export const ledger = pgTable(
  'ledger',
  {
    id: bigNumber().primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    kind: text({ enum: ['credit', 'reversal', 'payout'] }).notNull(),
    amount_minor: bigNumber().notNull(),
    contributor_id: requiredId(() => users.id),
    submission_id: uuid().references(() => submissions.id),
    category_id: uuid().references(() => categories.id),
    review_id: uuid().references(() => reviews.id),
    payout_id: uuid().references(() => payouts.id),
  },
  (t) => [
    check(
      'ledger_sign',
      sql`${t.amount_minor} <> 0 and (${t.kind} = 'payout' or (${t.kind} = 'credit') = (${t.amount_minor} > 0))`,
    ),
    uniqueIndex('ledger_once_per_review').on(t.review_id, t.kind),
    uniqueIndex('ledger_once_per_payout')
      .on(t.payout_id, sql`(amount_minor > 0)`)
      .where(sql`payout_id is not null`),
    index('ledger_by_contributor').on(t.contributor_id, t.id),
    index('ledger_reversals')
      .on(t.contributor_id)
      .where(sql`kind = 'reversal'`),
  ],
);

/** Which payout settled a credit or a reversal. The unique index is what keeps one from being paid twice. */
export const payoutLines = pgTable(
  'payout_lines',
  {
    entry_id: bigNumber()
      .notNull()
      .references(() => ledger.id),
    payout_id: requiredId(() => payouts.id),
    /** Set when the payout is cancelled, so that a later payout can settle the entry. */
    cancelled: boolean().notNull().default(false),
  },
  (t) => [
    primaryKey({ columns: [t.payout_id, t.entry_id] }),
    uniqueIndex('payout_lines_once')
      .on(t.entry_id)
      .where(sql`not cancelled`),
  ],
);
