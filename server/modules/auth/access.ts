import { can, notStaffMessage, scopeAllows, type Permission } from '#contract/roles';
import type { Context, Principal } from '../../context.ts';
import { Refusal } from '../../errors.ts';
import { bindIdentity, findUserByEmail, isStaff, maySignIn } from '../users/index.ts';
import { authenticateContributor } from './contributorTokens.ts';
import { findStaffCredential, TOKEN_PREFIX } from './credentials.ts';
import { hasFirebaseSessionEnded } from './sessions.ts';

const sessionEnded = () => Refusal.unauthenticated('Your session has ended. Please sign in again.');

async function authenticate(ctx: Context, token: string | undefined): Promise<Principal> {
  if (!token) throw Refusal.unauthenticated('Not signed in: send a bearer token.');
  if (ctx.identity && !token.startsWith(TOKEN_PREFIX)) {
    const { email, sub, signedInAt } = await ctx.identity.verify(token, ctx.now());
    const user = await findUserByEmail(ctx.db, email);
    if (user && (await hasFirebaseSessionEnded(ctx.db, user.id, signedInAt))) throw sessionEnded();
    const isFirstSignIn = user && !user.identity_sub && maySignIn(ctx.config, user);
    return { email, sub, scope: 'full', user: isFirstSignIn ? await bindIdentity(ctx, user, sub) : user };
  }
  const match = await findStaffCredential(ctx, token);
  if (!match) throw sessionEnded();
  const { user, credential } = match;
  return { email: user.email ?? '', user, scope: credential.scope, credentialId: credential.id };
}

/** Returns the staff account behind a token, or a refusal that says why there is none. */
export function staffOrRefusal(ctx: Context, { user, sub }: Principal) {
  if (!user) return Refusal.forbidden('Email not authorized for this service.');
  if (user.deleted_at) return Refusal.unauthenticated('This account has been deactivated.');
  if (!isStaff(ctx.config, user.role)) return Refusal.forbidden(notStaffMessage);
  if (sub && sub !== user.identity_sub)
    return Refusal.unauthenticated(
      'This email is bound to another account. Ask an admin to reset its sign-in.',
    );
  return user;
}

export function authorize(ctx: Context, principal: Principal, permission: Permission) {
  const user = staffOrRefusal(ctx, principal);
  if (user instanceof Refusal) throw user;
  if (!can(user.role, permission)) throw Refusal.forbidden('Your role does not allow this.');
  if (!scopeAllows(principal.scope, permission))
    throw Refusal.forbidden("This token's scope does not allow this.");
  return user;
}

export const accessControl = (ctx: Context) => ({
  authenticate: (token: string | undefined) => authenticate(ctx, token),
  authenticateContributor: (token: string | undefined) => authenticateContributor(ctx, token),
  authorize: (principal: Principal, permission: Permission) => authorize(ctx, principal, permission),
});
