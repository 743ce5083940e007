import { and, eq, isNull } from 'drizzle-orm';
import { omit } from 'es-toolkit';
import type { EventType } from '#contract/events';
import type { Actor, Context } from '../../context.ts';
import { singleRow, updateById, type Db } from '../../db/index.ts';
import { users, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { countActiveAdmins, findUser, isStaff } from './queries.ts';

type NewUser = Omit<typeof users.$inferInsert, 'created_at'>;

/** Returns nothing when the email or the handle is already taken. */
export async function insertUser(ctx: Context, tx: Db, actor: Actor | null, fields: NewUser) {
  const values = { ...fields, name: fields.name || null, created_at: ctx.now().toISOString() };
  const [user] = await tx.insert(users).values(values).onConflictDoNothing().returning();
  if (!user) return undefined;
  await recordEvent(tx, ctx.now(), actor, {
    type: 'user_added',
    user_id: user.id,
    data: { role: user.role },
  });
  return user;
}

export async function addUser(ctx: Context, actor: Actor | null, fields: NewUser & { email: string }) {
  const user = await ctx.db.transaction((tx) => insertUser(ctx, tx, actor, fields));
  if (!user) throw Refusal.conflict(`A user with the email ${fields.email} already exists.`);
  return user;
}

type Columns = Partial<UserRow>;

const isActiveAdmin = (user: UserRow) => user.role === 'admin' && !user.deleted_at;

/**
 * Every change to an account goes through this. For a role, an activation or an availability, call it inside
 * `changeAccount`: then no work reaches someone who is just leaving, and two admins cannot remove each other at once.
 */
export async function updateUser(
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  id: string,
  type: EventType,
  change: (user: UserRow) => Columns,
) {
  const before = orNotFound(await findUser(tx, id), 'User');
  const entries = Object.entries(change(before)) as [keyof UserRow, unknown][];
  const columns: Columns = Object.fromEntries(
    entries.filter(([key, value]) => value !== undefined && value !== before[key]),
  );
  if (!Object.keys(columns).length) return before;

  if (before.erased_at) throw Refusal.conflict('This contributor has been erased.');
  const after = { ...before, ...columns };
  if (isActiveAdmin(before) && !isActiveAdmin(after) && (await countActiveAdmins(tx)) === 1)
    throw Refusal.conflict('The last active admin cannot be demoted or deactivated.');
  if (!after.email && (after.role !== 'customer' || after.is_available !== null))
    throw Refusal.conflict('This contributor has no email address, so cannot sign in as staff.');
  const leavesStaff = isStaff(ctx.config, before.role) && !isStaff(ctx.config, after.role);
  if (leavesStaff) columns.is_available = null;

  const user = singleRow(await updateById(tx, users, id, columns).returning());
  const fields = Object.keys(omit(columns, ['is_available'])).join(' ');
  const roles = columns.role && { from_role: before.role, role: columns.role };
  const data = type.endsWith('_changed') ? { fields, ...roles } : undefined;
  await recordEvent(tx, ctx.now(), actor, { type, user_id: id, data });
  return user;
}

type Editable = Pick<Columns, 'name' | 'phone' | 'role' | 'notifications'>;

export const changeUser = (
  ctx: Context,
  tx: Db,
  actor: Actor | null,
  id: string,
  { name, phone, role, notifications }: Editable,
) =>
  updateUser(ctx, tx, actor, id, 'user_changed', () => ({
    name: name === '' ? null : name,
    phone: phone === '' ? null : phone,
    role,
    notifications,
  }));

export function deactivate(ctx: Context, tx: Db, actor: Actor, id: string) {
  if (actor.id === id) throw Refusal.conflict('You cannot deactivate yourself.');
  return updateUser(ctx, tx, actor, id, 'user_deactivated', (user) => ({
    deleted_at: user.deleted_at ?? ctx.now().toISOString(),
  }));
}

export const activate = (ctx: Context, tx: Db, actor: Actor, id: string) =>
  updateUser(ctx, tx, actor, id, 'user_activated', () => ({ deleted_at: null }));

export const promote = (ctx: Context, tx: Db, actor: Actor | null, id: string) =>
  updateUser(ctx, tx, actor, id, 'user_promoted', (user) => {
    if (user.deleted_at) throw Refusal.conflict('This account is deactivated. Activate it first.');
    return { is_available: user.is_available ?? true };
  });

export const setAvailability = (ctx: Context, tx: Db, actor: Actor, id: string, is_available: boolean) =>
  updateUser(ctx, tx, actor, id, is_available ? 'reviewer_available' : 'reviewer_unavailable', (user) => {
    if (user.is_available === null) throw Refusal.conflict('This user is not a reviewer.');
    return { is_available };
  });

export const resetIdentity = (ctx: Context, actor: Actor, id: string) =>
  ctx.db.transaction((tx) =>
    updateUser(ctx, tx, actor, id, 'identity_reset', () => ({ identity_sub: null })),
  );

/** The first Firebase account to sign in with an email keeps it. Returns the account as it then is. */
export const bindIdentity = (ctx: Context, user: UserRow, sub: string) =>
  ctx.db.transaction(async (tx) => {
    const unbound = and(eq(users.id, user.id), isNull(users.identity_sub));
    const [bound] = await tx.update(users).set({ identity_sub: sub }).where(unbound).returning();
    if (bound) await recordEvent(tx, ctx.now(), user, { type: 'identity_bound', user_id: user.id });
    return bound ?? orNotFound(await findUser(tx, user.id), 'User');
  });
