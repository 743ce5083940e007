import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { roles, tokenScopes } from '#contract/roles';
import { checkOneOf, id, instant, requiredId } from './columns.ts';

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
    staff_notes: text(),
    erased_at: instant(),
    created_at: instant().notNull(),
    deleted_at: instant(),
  },
  (t) => [
    checkOneOf('users_role', t.role, roles),
    check('users_staff_have_email', sql`${t.role} = 'customer' or ${t.email} is not null`),
    index('users_by_role').on(t.role),
  ],
);
export type UserRow = typeof users.$inferSelect;

const credentialKinds = ['link', 'session', 'demo', 'api'] as const;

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
    checkOneOf('credentials_kind', t.kind, credentialKinds),
  ],
);
