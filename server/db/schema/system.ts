import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { DatasetChoice, DatasetExport, SubmissionFilter } from '#contract/api';
import type { EventType } from '#contract/events';
import { bigNumber, id, instant } from './columns.ts';

/** Who did what, and when. It holds ids and never personal text, so erasing a person leaves it whole. */
export const events = pgTable(
  'events',
  {
    id: bigNumber().primaryKey().generatedByDefaultAsIdentity(),
    at: instant().notNull(),
    type: text().$type<EventType>().notNull(),
    actor_id: uuid(),
    submission_id: uuid(),
    user_id: uuid(),
    data: jsonb().$type<Record<string, string | number | boolean | null>>(),
  },
  (t) => [
    index('events_by_submission').on(t.submission_id),
    index('events_by_time').on(t.at, t.id),
    index('events_by_type').on(t.type, t.at, t.id),
    index('events_by_actor')
      .on(t.actor_id, t.at, t.id)
      .where(sql`actor_id is not null`),
    index('events_by_user')
      .on(t.user_id, t.at, t.id)
      .where(sql`user_id is not null`),
  ],
);

export const settings = pgTable('settings', { key: text().primaryKey(), value: text().notNull() });

export const datasetExports = pgTable('dataset_exports', {
  id: id(),
  admin_id: uuid().notNull(),
  choice: jsonb().$type<DatasetChoice>().notNull(),
  filter: jsonb().$type<Partial<SubmissionFilter>>().notNull().default({}),
  zone: text().notNull(),
  /** An export of a release ignores the choice and the filter. With `since_id`, it has only what differs from that one. */
  release_id: uuid(),
  since_id: uuid(),
  state: text().$type<DatasetExport['state']>().notNull().default('waiting'),
  done: integer().notNull().default(0),
  total: integer().notNull(),
  error: text(),
  updated_at: instant().notNull(),
});
