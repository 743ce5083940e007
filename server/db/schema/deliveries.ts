import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, primaryKey, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { DeliveryChoices } from '#contract/api';
import { companies } from './catalogue.ts';
import { bigNumber, checkOneOf, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';

/** The API shows one that is `importing` as uploading while it lacks parts, and as stopped if its command has ended. */
const stages = ['draft', 'importing', 'imported', 'withdrawing', 'withdrawn'] as const;

/** One batch from one company. */
export const deliveries = pgTable(
  'deliveries',
  {
    id: id(),
    name: text().notNull(),
    company_id: requiredId(() => companies.id),
    stage: text({ enum: stages }).notNull(),
    source: text({ enum: ['zip', 'folder', 'command'] }).notNull(),
    source_name: text().notNull(),
    size: bigNumber().notNull().default(0),
    listing_size: integer().notNull().default(0),
    attached_manifest: text(),
    choices: jsonb().$type<DeliveryChoices>().notNull().default({}),
    /** Null unless it is paid by invoice. While it has a rate, its recordings earn nothing in the ledger. */
    rate_minor: bigNumber(),
    /** The run that is importing it. Each row renews `updated_at`, and a run that stops doing so is replaced. */
    run_id: uuid(),
    error: text(),
    created_at: instant().notNull(),
    created_by: uuid().references(() => users.id),
    updated_at: instant().notNull(),
    started_at: instant(),
    withdrawn_at: instant(),
    withdrawn_by: uuid().references(() => users.id),
  },
  (t) => [
    checkOneOf('deliveries_stage', t.stage, stages),
    uniqueIndex('deliveries_by_name')
      .on(t.company_id, sql`lower(name)`)
      .where(sql`withdrawn_at is null`),
  ],
);
export type DeliveryRow = typeof deliveries.$inferSelect;

/** The pieces of a batch that a browser has sent. They are in the file storage until the import ends. */
export const deliveryParts = pgTable(
  'delivery_parts',
  {
    delivery_id: requiredId(() => deliveries.id),
    /** Counted from 0. A manifest that was sent beside the batch is -1. */
    number: integer().notNull(),
    sha256: text().notNull(),
    size: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.delivery_id, t.number] }), index('delivery_parts_by_hash').on(t.sha256)],
);
