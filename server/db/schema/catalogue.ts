import { integer, pgTable, text, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';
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
});
export type CategoryRow = typeof categories.$inferSelect;

export const companies = pgTable('companies', {
  id: id(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  archived_at: instant(),
});

/** The reasons that admins have added to the built-in ones. A review stores its reason's name. */
export const rejectionReasons = pgTable('rejection_reasons', {
  id: id(),
  position: integer().notNull().generatedByDefaultAsIdentity(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  archived_at: instant(),
});
export type ReasonRow = typeof rejectionReasons.$inferSelect;
