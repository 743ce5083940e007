import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { listSubmissions } from './queries.ts';
import { selectionOf } from './selection.ts';

export function submissionRoutes(route: Route, ctx: Context) {
  route(api.listSubmissions, async ({ user, query, locale }) =>
    listSubmissions(ctx.db, await selectionOf(ctx, user, query, locale.zone), query),
  );
}
