import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { allTerms, publishTerms } from './service.ts';

export function termsRoutes(route: Route, ctx: Context) {
  route(api.listTerms, async () => asPage(await allTerms(ctx.db)));
  route(api.publishTerms, ({ user, body }) => publishTerms(ctx, user, body));
}
