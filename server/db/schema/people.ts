import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { roles, tokenScopes } from '#contract/roles';
import { checkOneOf, id, instant, requiredId } from './columns.ts';

export const invitations = pgTable('invitations', {
  id: id(),
  name: text().notNull(),
  /** The secret in its link. It is meant to be passed around and shown again, so it is not hashed. */
  code: text().notNull().unique(),
  max_people: integer().notNull(),
  ends_at: instant().notNull(),
  created_at: instant().notNull(),
  revoked_at: instant(),
});
export type InvitationRow = typeof invitations.$inferSelect;

export const users = pgTable(
  'users',
  {
    id: id(),
    /** The email and the handle are stored in lower case. */
    email: text().unique(),
    handle: text().unique(),
    name: text(),
    phone: text(),
    role: text({ enum: roles }).notNull(),
    /** Null for someone who is not a reviewer. */
    is_available: boolean(),
    notifications: boolean().notNull().default(false),
    identity_sub: text(),
    contributes: boolean().notNull().default(false),
    on_hold: boolean().notNull().default(false),
    payout_address: text(),
    /** The address that a contributor has asked for. Their payouts wait until an admin confirms or declines it. */
    requested_payout_address: text(),
    /** What someone typed when they joined. Nobody has verified it, so it opens no account and is never paid. */
    contact_email: text(),
    invitation_id: uuid().references(() => invitations.id),
    staff_notes: text(),
    erasure_requested_at: instant(),
    erased_at: instant(),
    created_at: instant().notNull(),
    deleted_at: instant(),
  },
  (t) => [
    checkOneOf('users_role', t.role, roles),
    check('users_staff_have_email', sql`${t.role} = 'customer' or ${t.email} is not null`),
    index('users_by_role').on(t.role),
    index('users_by_invitation')
      .on(t.invitation_id)
      .where(sql`invitation_id is not null`),
  ],
);
export type UserRow = typeof users.$inferSelect;

const credentialKinds = ['link', 'session', 'demo', 'api', 'contributor_link', 'contributor_token'] as const;

export const credentials = pgTable(
  'credentials',
  {
    id: id(),
    user_id: requiredId(() => users.id),
    kind: text({ enum: credentialKinds }).notNull(),
    hash: text().notNull(),
    name: text().notNull().default(''),
    scope: text({ enum: tokenScopes }).notNull().default('full'),
    created_at: instant().notNull(),
    expires_at: instant(),
    last_used_at: instant(),
    revoked_at: instant(),
  },
  (t) => [
    uniqueIndex('credentials_by_hash').on(t.hash),
    index('credentials_by_user').on(t.user_id),
    checkOneOf('credentials_kind', t.kind, credentialKinds),
  ],
);
