import { and, eq, inArray, isNotNull, isNull } from 'drizzle-orm';
import { pick } from 'es-toolkit';
import type { User } from '#contract/api';
import type { Config } from '../../config.ts';
import { findById, type Db } from '../../db/index.ts';
import { users, type UserRow } from '../../db/schema/index.ts';

export const presentUser = (row: UserRow): User => ({
  ...pick(row, ['id', 'email', 'name', 'phone', 'role', 'notifications', 'deleted_at']),
  identity_bound: row.identity_sub !== null,
  qa_reviewer_info: row.is_available === null ? null : { is_available: row.is_available },
});

export const isStaff = (config: Config, role: UserRow['role']) => config.staffRoles.includes(role);

export const maySignIn = (config: Config, user: UserRow) => !user.deleted_at && isStaff(config, user.role);

export const findUser = (db: Db, id: string) => findById(db, users, id);

/** Reads an account, and keeps others from changing it until the transaction ends. */
export async function lockUser(tx: Db, id: string) {
  return (await tx.select().from(users).where(eq(users.id, id)).for('no key update'))[0];
}

export async function findUserByEmail(db: Db, email: string) {
  return (await db.select().from(users).where(eq(users.email, email.toLowerCase())))[0];
}

const isActiveStaffSql = (config: Config) =>
  and(inArray(users.role, config.staffRoles), isNull(users.deleted_at));

export const staffAccounts = (db: Db, config: Config) =>
  db.select().from(users).where(isActiveStaffSql(config)).orderBy(users.email);

/** A reviewer counts as active whether or not they are available for new work. */
export const isActiveReviewerSql = (config: Config) =>
  and(isActiveStaffSql(config), isNotNull(users.is_available));

export const activeReviewers = (db: Db, config: Config) =>
  db.select().from(users).where(isActiveReviewerSql(config)).orderBy(users.email);

export const countActiveAdmins = (db: Db) =>
  db.$count(users, and(eq(users.role, 'admin'), isNull(users.deleted_at)));
