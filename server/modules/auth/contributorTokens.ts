import { and, eq, inArray, isNull } from 'drizzle-orm';
import { contributorPagePath } from '#contract/contributing';
import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/index.ts';
import { credentials, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { keyedHash } from '../../http/signing.ts';
import { recordEvent } from '../events/index.ts';
import { ensureContributor, findContributorByName, lockUser, markContributing } from '../users/index.ts';
import {
  contributorKinds,
  findValidCredential,
  hashOf,
  insertCredential,
  isContributorKind,
  stillWorksSql,
  TOKEN_PREFIX,
} from './credentials.ts';

export const linkInvalid = () =>
  Refusal.unauthenticated('This link no longer works. Ask for a new one.').withCode('link_invalid');

export async function authenticateContributor(ctx: Context, token: string | undefined) {
  const match = token ? await findValidCredential(ctx, token) : undefined;
  if (!match || match.user.deleted_at || match.user.erased_at) throw linkInvalid();
  if (!isContributorKind(match.credential.kind))
    throw Refusal.forbidden("This needs a contributor's own token.");
  return match.user;
}

/** A browser does not send the fragment, so the secret reaches no server's log. */
export const personalLink = (origin: string, token: string) => ({
  url: `${origin}${contributorPagePath}#token=${token}`,
  token,
});

/** Returns how many it revoked. */
export async function revokeContributorTokens(
  tx: Db,
  at: Date,
  userId: string,
  kinds: readonly (typeof contributorKinds)[number][] = contributorKinds,
) {
  const revoked = await tx
    .update(credentials)
    .set({ revoked_at: at.toISOString() })
    .where(
      and(eq(credentials.user_id, userId), inArray(credentials.kind, kinds), isNull(credentials.revoked_at)),
    )
    .returning({ id: credentials.id });
  return revoked.length;
}

export async function hasContributorToken(db: Db, now: Date, userId: string) {
  const { user_id, kind } = credentials;
  const working = and(eq(user_id, userId), inArray(kind, contributorKinds), stillWorksSql(now.toISOString()));
  return (await db.$count(credentials, working)) > 0;
}

function requireActive(tx: Db, user: UserRow) {
  if (user.erased_at) throw Refusal.conflict('This contributor has been erased.');
  if (user.deleted_at) throw Refusal.conflict('This account is deactivated. Activate it first.');
  return markContributing(tx, user);
}

/** A new link replaces the old one, which may be on a lost phone. */
export const createContributorLink = (ctx: Context, actor: Actor, userId: string, origin: string) =>
  ctx.db.transaction(async (tx) => {
    await requireActive(tx, orNotFound(await lockUser(tx, userId), 'Contributor'));
    await revokeContributorTokens(tx, ctx.now(), userId, ['contributor_link']);
    const { token } = await insertCredential(ctx, tx, userId, 'contributor_link');
    await recordEvent(tx, ctx.now(), actor, { type: 'contributor_link_made', user_id: userId });
    return personalLink(origin, token);
  });

export const createContributorToken = (ctx: Context, actor: Actor, name: string) =>
  ctx.db.transaction(async (tx) => {
    const known = await findContributorByName(tx, name);
    const { id } = known ? await requireActive(tx, known) : await ensureContributor(ctx, tx, actor, name);
    const { token, expires_at } = await insertCredential(ctx, tx, id, 'contributor_token');
    await recordEvent(tx, ctx.now(), actor, { type: 'contributor_token_made', user_id: id });
    return { contributor_id: id, token, expires_at: expires_at ?? '' };
  });

export const revokeContributorLinks = (ctx: Context, admin: Actor, userId: string) =>
  ctx.db.transaction(async (tx) => {
    orNotFound(await lockUser(tx, userId), 'Contributor');
    if (await revokeContributorTokens(tx, ctx.now(), userId))
      await recordEvent(tx, ctx.now(), admin, { type: 'contributor_link_revoked', user_id: userId });
  });

/**
 * The token that a secret stands for. Tokens are stored only as hashes, so this is how a request that is repeated
 * after its answer was lost gets the same token again. `isUsed` says whether it has been issued.
 */
export async function derivedToken(ctx: Context, db: Db, secret: string) {
  const token = TOKEN_PREFIX + Buffer.from(keyedHash(ctx, `token/${secret}`), 'hex').toString('base64url');
  return { token, isUsed: (await db.$count(credentials, eq(credentials.hash, hashOf(token)))) > 0 };
}

export const issueFirstLink = (ctx: Context, tx: Db, userId: string, token: string) =>
  insertCredential(ctx, tx, userId, 'contributor_link', { token });
