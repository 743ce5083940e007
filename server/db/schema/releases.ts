import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Release, ReleaseChoices, ReleaseSummary } from '#contract/api';
import type { DecisionMethod } from '#contract/constants';
import type { Stretch } from '#contract/regions';
import { leftOutReasons, releaseStates, sides } from '#contract/releases';
import { checkOneOf, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';

export const releases = pgTable(
  'releases',
  {
    id: id(),
    /** Releases are numbered as they are started, so that their order does not depend on a clock. */
    number: integer().notNull().generatedByDefaultAsIdentity(),
    name: text().notNull(),
    state: text({ enum: releaseStates }).notNull(),
    choices: jsonb().$type<ReleaseChoices>().notNull(),
    filter: jsonb().$type<Release['filter']>().notNull(),
    /** The time zone of the days in its choices and filter. */
    zone: text().notNull(),
    done: integer().notNull().default(0),
    total: integer().notNull(),
    error: text(),
    summary: json().$type<ReleaseSummary>(),
    created_at: instant().notNull(),
    created_by: uuid().references(() => users.id),
    /** While it is being made, this is the time of its latest batch. */
    updated_at: instant().notNull(),
  },
  (t) => [
    checkOneOf('releases_state', t.state, releaseStates),
    uniqueIndex('releases_by_name')
      .on(sql`lower(${t.name})`)
      .where(sql`state <> 'failed'`),
  ],
);
export type ReleaseRow = typeof releases.$inferSelect;

export interface SoundEvent extends Stretch {
  label: string;
  /** Earshot proposed it from the sound's energy, and nobody has touched it. */
  proposed: boolean;
}

/** The parts of a recording that can be edited, as they were when a release was made. */
export interface Frozen {
  events: SoundEvent[];
  mutes: Stretch[];
  flags: number;
  device: string;
  company: string;
  method: DecisionMethod;
  /** What a second reviewer decided, if one did. */
  second_review?: 'approve' | 'reject';
  license: string;
  /** It is there where its contributor sent it themselves, under Earshot's terms. */
  consent?: { terms_version: number; consented_at: string };
  /** It is there where the licence asks for credit. */
  credit?: { creator: string; title: string; source_url: string };
  /** The values of the chosen metadata keys, in the order of those keys. */
  metadata?: string[];
}

/**
 * The recordings of each release. There is no foreign key to `submissions`, whose rows are never deleted: checking one
 * would lock rows that reviewers are working on.
 */
export const releaseMembers = pgTable(
  'release_members',
  {
    release_id: requiredId(() => releases.id),
    submission_id: uuid().notNull(),
    /** Each row has either a side, or the reason why it was left out. */
    side: text({ enum: sides }),
    left_out: text({ enum: leftOutReasons }),
    label: text().notNull(),
    contributor_id: uuid(),
    /** The extension of its file, as of the day of the release. */
    ext: text().notNull(),
    /** A withdrawal empties it. */
    frozen: jsonb().$type<Frozen>(),
    /** It has been exported with a mute that came after the release, so copies of the release can differ in this file. */
    muted_since: boolean().notNull().default(false),
  },
  (t) => [
    primaryKey({ columns: [t.release_id, t.submission_id] }),
    index('release_members_by_submission').on(t.submission_id),
    index('release_members_credited')
      .on(t.contributor_id)
      .where(sql`frozen -> 'credit' is not null`),
    index('release_members_left_out')
      .on(t.release_id, t.submission_id)
      .where(sql`left_out is not null`),
  ],
);
export type ReleaseMemberRow = typeof releaseMembers.$inferSelect;

/** The side that each contributor is on, for good. A recording's side is in `release_members`. */
export const contributorSides = pgTable('contributor_sides', {
  contributor_id: uuid().primaryKey(),
  side: text({ enum: sides }).notNull(),
});

/** The hash of every file that a release has given out. It outlasts a withdrawal, so that copies can be found. */
export const releasedFiles = pgTable(
  'released_files',
  {
    submission_id: uuid().notNull(),
    /** Such as `original` or `wav 16000 mono`. */
    format: text().notNull(),
    sha256: text().notNull(),
    /** The stretches that are silent in this file. */
    mutes: jsonb().$type<Stretch[]>().notNull(),
  },
  (t) => [
    primaryKey({ columns: [t.submission_id, t.format, t.sha256] }),
    index('released_files_by_hash').on(t.sha256),
  ],
);
