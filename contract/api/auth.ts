import { z } from 'zod';
import { roles, tokenScopes } from '../roles.ts';
import { Done, Id, IdParams, Instant, listOf, paging, Staff, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { User } from './users.ts';

export const Config = z.object({
  product_name: z.string(),
  identity: z.discriminatedUnion('provider', [
    z.object({
      provider: z.literal('firebase'),
      api_key: z.string(),
      auth_domain: z.string(),
      project_id: z.string(),
      password_sign_in: z.boolean(),
    }),
    z.object({ provider: z.literal('link') }),
    z.object({ provider: z.literal('demo') }),
  ]),
  staff_roles: z.array(z.enum(roles)),
  currency: z.string(),
  features: z.array(z.string()),
});
export type Config = z.infer<typeof Config>;

export const getConfig = endpoint({
  method: 'GET',
  path: '/config',
  summary: 'Say how to sign in and what this server offers',
  access: 'public',
  response: Config,
});

export const checkEligibility = endpoint({
  method: 'POST',
  path: '/auth/check-eligibility',
  summary: "Say whether the token's own email may sign in",
  access: 'identity',
  body: z.object({ email: text(254).toLowerCase() }),
  response: z.object({ allowed: z.boolean(), reason: z.string().nullable() }),
});

export const syncUser = endpoint({
  method: 'POST',
  path: '/auth/sync',
  summary: 'Finish signing in and read your account',
  access: 'identity',
  response: User,
});

export const signOut = endpoint({
  method: 'POST',
  path: '/auth/logout',
  summary: 'End a session begun by a sign-in link or the demo',
  access: 'identity',
  response: Done,
});

const Session = z.object({ token: z.string(), email: z.string() });

export const redeemLink = endpoint({
  method: 'POST',
  path: '/auth/redeem',
  summary: 'Exchange the secret of a sign-in link (/login#link=SECRET) for a session',
  access: 'public',
  body: z.object({ link: text(200) }),
  response: Session,
});

export const listDemoAccounts = endpoint({
  method: 'GET',
  path: '/auth/demo/accounts',
  summary: 'List the accounts of the demo; 404 on any other server',
  access: 'public',
  response: listOf(User),
});

export const startDemoSession = endpoint({
  method: 'POST',
  path: '/auth/demo/session',
  summary: 'Start a session as a demo account; 404 on any other server',
  access: 'public',
  body: z.object({ email: text(254).toLowerCase() }),
  response: Session,
});

export const createSignInLink = endpoint({
  method: 'POST',
  path: '/admin/users/:id/sign-in-link',
  summary: 'Make a link that works once within 7 days; 409 under Firebase',
  access: 'manage',
  params: IdParams,
  response: z.object({ url: z.string(), expires_at: Instant }),
});

export const ApiToken = z.object({
  id: z.string(),
  name: z.string(),
  scope: z.enum(tokenScopes),
  user: Staff,
  created_at: Instant,
  last_used_at: Instant.nullable(),
});
export type ApiToken = z.infer<typeof ApiToken>;

export const listTokens = endpoint({
  method: 'GET',
  path: '/admin/tokens',
  summary: 'List the API tokens that are not revoked',
  access: 'manage',
  query: z.object(paging(100)),
  response: listOf(ApiToken),
});

export const createToken = endpoint({
  method: 'POST',
  path: '/admin/tokens',
  summary: 'Make an API token, your own by default; its secret is shown this once',
  access: 'manage',
  body: z.object({
    name: text(100).min(1),
    scope: z.enum(tokenScopes).default('full'),
    user_id: Id.optional(),
  }),
  response: ApiToken.extend({ token: z.string() }),
  creates: true,
});

export const revokeToken = endpoint({
  method: 'DELETE',
  path: '/admin/tokens/:id',
  summary: 'Revoke an API token',
  access: 'manage',
  params: IdParams,
  response: z.object({ id: z.string() }),
});
