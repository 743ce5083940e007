import { createHash, randomBytes } from 'node:crypto';
import { and, desc, eq, gt, inArray, isNull, or, sql, type Placeholder } from 'drizzle-orm';
import type { TokenScope } from '#contract/roles';
import type { Actor, Context } from '../../context.ts';
import { singleRow, updateById, type Db, type PageParams } from '../../db/index.ts';
import { credentials, users, type UserRow } from '../../db/schema/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { recordEvent } from '../events/index.ts';
import { findUser, isStaff } from '../users/index.ts';

type Kind = typeof credentials.$inferSelect.kind;

interface TokenDetails {
  name: string;
  scope: TokenScope;
}

/** A personal link's token, and one that a team's own app has obtained. Neither opens anything that is for staff. */
export const contributorKinds = ['contributor_link', 'contributor_token'] as const;
export const isContributorKind = (kind: Kind) => (contributorKinds as readonly Kind[]).includes(kind);

const HOUR_MS = 3_600_000;
const lifetimeDays = {
  link: 7,
  session: 30,
  demo: 30,
  api: null,
  contributor_link: null,
  contributor_token: 30,
};

export const TOKEN_PREFIX = 'es_';

// 256 random bits need no salt and no slow hash.
export const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

export const stillWorksSql = (now: string | Placeholder) =>
  and(isNull(credentials.revoked_at), or(isNull(credentials.expires_at), gt(credentials.expires_at, now)));

const isValidSql = (hash: string | Placeholder, now: string | Placeholder) =>
  and(eq(credentials.hash, hash), stillWorksSql(now));

const prepareLookUp = (db: Db) =>
  db
    .select({ credential: credentials, user: users })
    .from(credentials)
    .innerJoin(users, eq(users.id, credentials.user_id))
    .where(isValidSql(sql.placeholder('hash'), sql.placeholder('now')))
    .prepare('credential');

/** Every request runs this look-up, so it is prepared once for each database. */
const lookUps = new WeakMap<Db, ReturnType<typeof prepareLookUp>>();

export async function insertCredential(
  ctx: Context,
  tx: Db,
  userId: string,
  kind: Kind,
  {
    token = TOKEN_PREFIX + randomBytes(32).toString('base64url'),
    ...extra
  }: Partial<TokenDetails & { token: string }> = {},
) {
  const now = ctx.now();
  const days = lifetimeDays[kind];
  const values = {
    ...extra,
    user_id: userId,
    kind,
    hash: hashOf(token),
    created_at: now.toISOString(),
    expires_at: days ? new Date(now.getTime() + days * 24 * HOUR_MS).toISOString() : null,
  };
  return { ...singleRow(await tx.insert(credentials).values(values).returning()), token };
}

function issue(ctx: Context, tx: Db, user: UserRow, kind: Kind, extra?: TokenDetails) {
  if (user.deleted_at) throw Refusal.conflict(`The account of ${user.email} is deactivated.`);
  if (!isStaff(ctx.config, user.role)) throw Refusal.conflict(`The role ${user.role} may not sign in.`);
  return insertCredential(ctx, tx, user.id, kind, extra);
}

/** Finds a credential of any kind that has neither expired nor been revoked. */
export async function findValidCredential(ctx: Context, token: string) {
  const lookUp = lookUps.get(ctx.db) ?? prepareLookUp(ctx.db);
  lookUps.set(ctx.db, lookUp);
  return (await lookUp.execute({ hash: hashOf(token), now: ctx.now().toISOString() }))[0];
}

export async function findStaffCredential(ctx: Context, token: string) {
  const { demo, firebase } = ctx.config;
  const kinds: Kind[] = demo ? ['api', 'session', 'demo'] : firebase ? ['api'] : ['api', 'session'];
  const match = await findValidCredential(ctx, token);
  if (match && isContributorKind(match.credential.kind))
    throw Refusal.forbidden("A contributor's token works only under /contributor.");
  if (!match || !kinds.includes(match.credential.kind)) return undefined;
  const { id, kind, last_used_at } = match.credential;
  if (kind === 'api' && ctx.now().getTime() - Date.parse(last_used_at ?? '1970') > HOUR_MS)
    await updateById(ctx.db, credentials, id, { last_used_at: ctx.now().toISOString() });
  return match;
}

function refuseUnderFirebase({ config }: Context) {
  if (config.firebase)
    throw Refusal.conflict('Sign-in links are off, because staff sign in through Firebase.');
}

export function createSignInLink(ctx: Context, actor: Actor | null, userId: string, origin: string) {
  refuseUnderFirebase(ctx);
  return ctx.db.transaction(async (tx) => {
    const user = orNotFound(await findUser(tx, userId), 'User');
    const { token, expires_at } = await issue(ctx, tx, user, 'link');
    await recordEvent(tx, ctx.now(), actor, { type: 'sign_in_link_made', user_id: userId });
    // A browser does not send the fragment, so the secret reaches no server's log.
    return { url: `${origin}/login#link=${token}`, expires_at: expires_at ?? '' };
  });
}

async function startSession(ctx: Context, tx: Db, user: UserRow, kind: 'session' | 'demo') {
  const { token } = await issue(ctx, tx, user, kind);
  await recordEvent(tx, ctx.now(), user, { type: 'signed_in', user_id: user.id });
  return { token, email: user.email ?? '' };
}

export const startDemoSession = (ctx: Context, user: UserRow) =>
  ctx.db.transaction((tx) => startSession(ctx, tx, user, 'demo'));

export function redeemLink(ctx: Context, secret: string) {
  refuseUnderFirebase(ctx);
  return ctx.db.transaction(async (tx) => {
    const used = { revoked_at: ctx.now().toISOString() };
    const [link] = await tx
      .update(credentials)
      .set(used)
      .where(and(isValidSql(hashOf(secret), used.revoked_at), eq(credentials.kind, 'link')))
      .returning();
    if (!link)
      throw Refusal.unauthenticated(
        'This sign-in link has been used or has expired. Ask an admin for a new one.',
      );
    return startSession(ctx, tx, orNotFound(await findUser(tx, link.user_id), 'User'), 'session');
  });
}

export const createApiToken = (ctx: Context, actor: Actor | null, userId: string, extra: TokenDetails) =>
  ctx.db.transaction(async (tx) => {
    const user = orNotFound(await findUser(tx, userId), 'User');
    if (extra.scope !== 'full' && user.role !== 'admin')
      throw Refusal.invalid(
        'Only an admin may do what a limited token does, so it must act as one.',
        'scope',
      );
    const token = await issue(ctx, tx, user, 'api', extra);
    const data = { token_id: token.id, scope: extra.scope };
    await recordEvent(tx, ctx.now(), actor, { type: 'token_made', user_id: userId, data });
    return { ...token, user: { id: user.id, email: user.email ?? '' } };
  });

export const revoke = (ctx: Context, actor: Actor, id: string, kinds: Kind[]) =>
  ctx.db.transaction(async (tx) => {
    const [revoked] = await tx
      .update(credentials)
      .set({ revoked_at: ctx.now().toISOString() })
      .where(and(eq(credentials.id, id), inArray(credentials.kind, kinds), isNull(credentials.revoked_at)))
      .returning();
    const type = revoked?.kind === 'api' ? 'token_revoked' : 'signed_out';
    if (revoked)
      await recordEvent(tx, ctx.now(), actor, { type, user_id: revoked.user_id, data: { token_id: id } });
    return revoked;
  });

export async function listApiTokens(db: Db, { skip, limit }: PageParams) {
  const where = and(eq(credentials.kind, 'api'), isNull(credentials.revoked_at));
  const { id, name, scope, created_at, last_used_at } = credentials;
  const user = { id: users.id, email: sql<string>`${users.email}` };
  const data = await db
    .select({ id, name, scope, created_at, last_used_at, user })
    .from(credentials)
    .innerJoin(users, eq(users.id, credentials.user_id))
    .where(where)
    .orderBy(desc(created_at), id)
    .offset(skip)
    .limit(limit);
  return { data, total_count: await db.$count(credentials, where) };
}
