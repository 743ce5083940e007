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
});
export type CategoryRow = typeof categories.$inferSelect;

export const companies = pgTable('companies', {
  id: id(),
  name: text().notNull(),
  slug: text().notNull().unique(),
  archived_at: instant(),
});
