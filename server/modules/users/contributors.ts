import { eq } from 'drizzle-orm';
import { Email } from '#contract/api/common';
import { isUuid } from '#contract/ids';
import type { Actor, Context } from '../../context.ts';
import { updateById, type Db } from '../../db/index.ts';
import { users, type UserRow } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { findUser } from './queries.ts';
import { insertUser } from './service.ts';

function identityOf(given: string) {
  const name = given.normalize('NFC');
  const key = name.toLowerCase();
  return Email.safeParse(key).success
    ? { columns: { email: key }, match: eq(users.email, key) }
    : { columns: { handle: key, name }, match: eq(users.handle, key) };
}

/** The name may be an email, a handle or an id. */
export async function findContributorByName(db: Db, given: string) {
  const [user] = await db.select().from(users).where(identityOf(given).match);
  return user ?? (isUuid(given) ? findUser(db, given) : undefined);
}

/** An account is listed among the contributors from its first recording on. */
export async function markContributing(tx: Db, user: UserRow) {
  if (!user.contributes) await updateById(tx, users, user.id, { contributes: true });
  return user;
}

/** Finds the account with this email or handle, or creates one with the role of customer. */
export async function ensureContributor(ctx: Context, tx: Db, actor: Actor | null, given: string) {
  const { columns, match } = identityOf(given);
  const find = async () => (await tx.select().from(users).where(match))[0];
  const known = await find();
  if (known) return markContributing(tx, known);

  const added = await insertUser(ctx, tx, actor, { ...columns, role: 'customer', contributes: true });
  return added ?? orNotFound(await find(), 'Contributor');
}
