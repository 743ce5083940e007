import {
  boolean,
  doublePrecision,
  integer,
  pgTable,
  text,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { bigNumber, id, instant } from './columns.ts';

export const categories = pgTable('categories', {
  id: id(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  parent_id: uuid().references((): AnyPgColumn => categories.id),
  target: integer(),
  guidance: text(),
  rate_minor: bigNumber().notNull().default(0),
  archived_at: instant(),
  merged_into: uuid().references((): AnyPgColumn => categories.id, { onDelete: 'set null' }),
  /** The sound model's classes that the category means. With null they follow from its name. */
  sounds: text().array(),
  // A recording that misses one of these requirements is flagged.
  min_duration: doublePrecision(),
  max_duration: doublePrecision(),
  min_sample_rate: integer(),
  min_loudness: doublePrecision(),
  max_loudness: doublePrecision(),
});
export type CategoryRow = typeof categories.$inferSelect;

export const companies = pgTable('companies', {
  id: id(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  archived_at: instant(),
  /** Its recordings earn their recordists nothing. The company is due `rate_minor` for each approval in a delivery. */
  paid_by_invoice: boolean().notNull().default(false),
  rate_minor: bigNumber().notNull().default(0),
});
export type CompanyRow = typeof companies.$inferSelect;

/** The reasons that admins have added to the built-in ones. A review stores its reason's name. */
export const rejectionReasons = pgTable('rejection_reasons', {
  id: id(),
  position: integer().notNull().generatedByDefaultAsIdentity(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  archived_at: instant(),
});
export type ReasonRow = typeof rejectionReasons.$inferSelect;
