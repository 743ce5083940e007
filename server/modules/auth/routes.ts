import * as api from '#contract/api';
import type { Config } from '../../config.ts';
import type { Context, Principal } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { findUserByEmail, presentUser, staffAccounts } from '../users/index.ts';
import { authorize, staffOrRefusal } from './access.ts';
import { createContributorLink, createContributorToken } from './contributorTokens.ts';
import * as credentials from './credentials.ts';

const features = [
  'upload',
  'analysis',
  'back_office',
  'payouts',
  'continuous_review',
  'quality',
  'data_set',
  'corrections',
  'predictions',
  'spot_checks',
  'regions',
  'releases',
  'deliveries',
  'contributor_page',
];

function identityOf({ firebase, demo }: Config): api.Config['identity'] {
  if (!firebase) return { provider: demo ? 'demo' : 'link' };
  return {
    provider: 'firebase',
    api_key: firebase.apiKey,
    auth_domain: firebase.authDomain,
    project_id: firebase.projectId,
    password_sign_in: firebase.passwordSignIn,
  };
}

function eligibilityOf(ctx: Context, principal: Principal, email: string) {
  if (email !== principal.email) throw Refusal.forbidden('You can only check your own email.');
  const outcome = staffOrRefusal(ctx, principal);
  if (outcome instanceof Refusal) return { allowed: false, reason: outcome.message };
  return { allowed: true, reason: null };
}

export function authRoutes(route: Route, ctx: Context) {
  const { config } = ctx;
  const signIns = { perMinute: config.signInsPerMinute };
  // Every page load syncs, and a whole office may share one address.
  const pageLoads = { perMinute: 20 * config.signInsPerMinute };

  function requireDemo() {
    if (!config.demo) throw Refusal.notFound('This server is not a demo.');
  }

  route(api.getConfig, () => ({
    product_name: config.productName,
    identity: identityOf(config),
    staff_roles: config.staffRoles,
    currency: config.currency,
    features,
  }));

  route(api.checkEligibility, ({ principal, body }) => eligibilityOf(ctx, principal, body.email), pageLoads);
  route(api.syncUser, ({ principal }) => presentUser(authorize(ctx, principal, 'review')), pageLoads);
  route(api.redeemLink, ({ body }) => credentials.redeemLink(ctx, body.link), signIns);
  route(api.signOut, async ({ principal: { user, credentialId } }) => {
    if (user && credentialId) await credentials.revoke(ctx, user, credentialId, ['session', 'demo']);
    return { message: 'Signed out.' };
  });

  route(api.listDemoAccounts, async () => {
    requireDemo();
    return asPage((await staffAccounts(ctx.db, config)).map(presentUser));
  });
  route(
    api.startDemoSession,
    async ({ body }) => {
      requireDemo();
      const user = orNotFound(await findUserByEmail(ctx.db, body.email), 'Account');
      return credentials.startDemoSession(ctx, user);
    },
    pageLoads,
  );

  route(api.createSignInLink, ({ user, params, origin }) =>
    credentials.createSignInLink(ctx, user, params.id, origin),
  );
  route(api.createContributorLink, ({ user, params, origin }) =>
    createContributorLink(ctx, user, params.id, origin),
  );
  route(api.createContributorToken, ({ user, body }) => createContributorToken(ctx, user, body.contributor));
  route(api.listTokens, ({ query }) => credentials.listApiTokens(ctx.db, query));
  route(api.createToken, ({ user, body: { user_id, ...extra } }) =>
    credentials.createApiToken(ctx, user, user_id ?? user.id, extra),
  );
  route(api.revokeToken, async ({ user, params }) =>
    orNotFound(await credentials.revoke(ctx, user, params.id, ['api']), 'Token'),
  );
}
