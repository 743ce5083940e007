import { index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { bigNumber, id, instant, requiredId } from './columns.ts';
import { users } from './people.ts';
import { submissions } from './submissions.ts';

/** Every version of the contributors' terms. A version never changes, and the highest one is in force. */
export const terms = pgTable('terms', {
  version: integer().primaryKey(),
  text: text().notNull(),
  license: text().notNull(),
  created_at: instant().notNull(),
});

const termsVersion = () =>
  integer()
    .notNull()
    .references(() => terms.version);

export const consents = pgTable(
  'consents',
  {
    contributor_id: requiredId(() => users.id),
    terms_version: termsVersion(),
    consented_at: instant().notNull(),
  },
  (t) => [primaryKey({ columns: [t.contributor_id, t.terms_version] })],
);

/** The recordings that contributors sent themselves, each stamped with the consent under which it was sent. */
export const contributions = pgTable('contributions', {
  submission_id: requiredId(() => submissions.id).primaryKey(),
  terms_version: termsVersion(),
  consented_at: instant().notNull(),
});

/** The uploads and joins that count towards the contributors' limits. A row is deleted once it counts for none. */
export const contributorRequests = pgTable(
  'contributor_requests',
  {
    id: id(),
    kind: text({ enum: ['upload', 'join'] }).notNull(),
    at: instant().notNull(),
    contributor_id: uuid(),
    invitation_id: uuid(),
    /** A keyed hash of the network address. */
    address: text().notNull(),
    bytes: bigNumber().notNull().default(0),
    /** An upload is under way until it has ended, and then it may have become a submission. */
    ended_at: instant(),
    submission_id: uuid(),
  },
  (t) => [
    index('contributor_requests_by_contributor').on(t.contributor_id),
    index('contributor_requests_by_invitation').on(t.invitation_id),
    index('contributor_requests_by_address').on(t.address),
  ],
);
