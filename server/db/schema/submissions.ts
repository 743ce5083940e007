import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { allStatuses } from '#contract/constants';
import { categories, companies } from './catalogue.ts';
import { bigNumber, bytes, checkOneOf, id, instant, requiredId } from './columns.ts';
import { deliveries } from './deliveries.ts';
import { users } from './people.ts';

/** This holds only what lists filter and sort by, so that a change of status rewrites a small row. */
export const submissions = pgTable(
  'submissions',
  {
    id: id(),
    status: text({ enum: allStatuses }).notNull(),
    category_id: requiredId(() => categories.id),
    company_id: uuid().references(() => companies.id),
    contributor_id: uuid().references(() => users.id),
    delivery_id: uuid().references(() => deliveries.id),
    assigned_reviewer_id: uuid().references(() => users.id),
    submitted_at: instant().notNull(),
    assigned_at: instant(),
    decided_at: instant(),
    withdrawn_at: instant(),
    ai_confidence: doublePrecision(),
    /** The sender gave no `ai_confidence`, so the sound model has filled it in. */
    confidence_from_model: boolean().notNull().default(false),
    /** The sound model has yet to score it, in the category that it is in now. */
    needs_scoring: boolean().notNull().default(true),
    band: smallint().generatedAlwaysAs(
      sql`case when ai_confidence is not null then least(floor(ai_confidence::numeric * 10), 9) end`,
    ),
    device: text().notNull(),
    /** A bit for each of the contract's `flags`, in their order. */
    flags: integer().notNull(),
    // These three are copied from `submission_details`, so that a list can filter and sort by them without a join.
    duration_s: doublePrecision(),
    sample_rate: integer(),
    loudness_lufs: doublePrecision(),
  },
  (t) => [
    checkOneOf('submissions_status', t.status, allStatuses),
    check(
      'submissions_assignee',
      sql`case ${t.status} when 'pending' then ${t.assigned_reviewer_id} is null when 'under_review' then ${t.assigned_reviewer_id} is not null else true end`,
    ),
    check('submissions_not_own', sql`${t.assigned_reviewer_id} <> ${t.contributor_id}`),
    check(
      'submissions_decided',
      sql`(${t.status} in ('approved', 'rejected')) = (${t.decided_at} is not null)`,
    ),
    index('submissions_by_time').on(t.submitted_at, t.id),
    index('submissions_by_status').on(t.status, t.submitted_at, t.id),
    index('submissions_by_category').on(t.category_id, t.status, t.submitted_at, t.id),
    index('submissions_by_reviewer').on(t.assigned_reviewer_id, t.status, t.submitted_at, t.id),
    index('submissions_by_contributor').on(t.contributor_id, t.submitted_at, t.id),
    index('submissions_by_delivery')
      .on(t.delivery_id, t.submitted_at, t.id)
      .where(sql`delivery_id is not null`),
    index('submissions_withdrawn')
      .on(t.id)
      .where(sql`withdrawn_at is not null`),
    index('submissions_withdrawn_by_measures')
      .on(t.duration_s, t.loudness_lufs)
      .where(sql`withdrawn_at is not null`),
    index('submissions_to_score')
      .on(t.status, t.submitted_at)
      .where(sql`needs_scoring and withdrawn_at is null`),
    index('submissions_flagged')
      .on(t.submitted_at, t.id)
      .where(sql`${t.flags} <> 0`),
  ],
);
export type SubmissionRow = typeof submissions.$inferSelect;

export interface FreeFields {
  device_info: string | Record<string, unknown> | null;
  submission_metadata: Record<string, unknown>;
}

export const submissionDetails = pgTable(
  'submission_details',
  {
    submission_id: requiredId(() => submissions.id).primaryKey(),
    /** The idempotency key of an upload: a hash of its external id, or else of its path and content. */
    arrival_key: text().unique(),
    external_id: text(),
    original_name: text().notNull(),
    /** The sender's own metadata. It is json, because jsonb would reorder its keys and refuse \u0000. */
    free: json().$type<FreeFields>().notNull(),
    duration_s: doublePrecision().notNull(),
    sample_rate: integer().notNull(),
    channels: integer().notNull(),
    peak_dbfs: doublePrecision(),
    rms_dbfs: doublePrecision(),
    loudness_lufs: doublePrecision(),
    peaks: bytes().notNull(),
  },
  (t) => [
    index('submission_details_by_external_id')
      .on(t.external_id)
      .where(sql`external_id is not null`),
  ],
);

/**
 * What a search looks through, in lower case and without accents. Triggers on `submission_details` write it (see
 * migrations/0010_search.sql), so it follows every edit and withdrawal, and a backup leaves it out.
 */
export const submissionSearch = pgTable(
  'submission_search',
  {
    submission_id: uuid().primaryKey(),
    file_name: text().notNull(),
    /** The metadata's values, one on each line. */
    metadata: text().notNull(),
    /** A hash of each KEY:VALUE in the metadata. */
    pairs: bigint({ mode: 'bigint' }).array().notNull(),
  },
  (t) => [
    index('submission_search_by_name').using('gin', t.file_name.op('gin_trgm_ops')),
    index('submission_search_by_metadata').using('gin', t.metadata.op('gin_trgm_ops')),
    index('submission_search_by_pair').using('gin', t.pairs),
  ],
);

export const files = pgTable(
  'files',
  {
    submission_id: requiredId(() => submissions.id),
    kind: text({ enum: ['original', 'rendition', 'image'] }).notNull(),
    position: smallint().notNull().default(0),
    sha256: text().notNull(),
    ext: text().notNull(),
    mime: text().notNull(),
    size: bigNumber().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.submission_id, t.kind, t.position] }),
    index('files_by_hash').on(t.sha256),
  ],
);
export type FileRow = typeof files.$inferSelect;

/** The files of withdrawals and failed uploads. `due` ones await deletion, and `removals` counts past deletions. */
export const discardedFiles = pgTable(
  'discarded_files',
  { sha256: text().primaryKey(), due: boolean().notNull(), removals: integer().notNull().default(0) },
  (t) => [
    index('discarded_files_due')
      .on(t.sha256)
      .where(sql`due`),
  ],
);

/** An upload's files, from just before they are stored until its rows commit. */
export const unfinishedUploads = pgTable('unfinished_uploads', {
  id: id(),
  hashes: text().array().notNull(),
  started_at: instant().notNull(),
});

export const fingerprints = pgTable(
  'fingerprints',
  {
    submission_id: requiredId(() => submissions.id).primaryKey(),
    keys: integer().array().notNull(),
    data: bytes().notNull(),
  },
  // With `fastupdate`, new keys would wait in an unsorted list that every look-up has to scan.
  (t) => [index('fingerprints_by_key').using('gin', t.keys).with({ fastupdate: false })],
);

export const duplicates = pgTable(
  'duplicates',
  {
    submission_id: requiredId(() => submissions.id),
    match_id: requiredId(() => submissions.id),
    kind: text({ enum: ['identical', 'similar'] }).notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.submission_id, t.match_id] }),
    index('duplicates_by_match').on(t.match_id),
  ],
);
