import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { listInvitations, readInvitation } from './queries.ts';
import { createInvitation, revokeInvitation } from './service.ts';

export function invitationRoutes(route: Route, ctx: Context) {
  route(api.listInvitations, ({ query, origin }) => listInvitations(ctx, query, origin));
  route(api.getInvitation, ({ params, origin }) => readInvitation(ctx, params.id, origin));
  route(api.createInvitation, async ({ user, body, locale, origin }) =>
    readInvitation(ctx, await createInvitation(ctx, user, body, locale.zone), origin),
  );
  route(api.revokeInvitation, async ({ user, params, origin }) => {
    await revokeInvitation(ctx, user, params.id);
    return readInvitation(ctx, params.id, origin);
  });
}
