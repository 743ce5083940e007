import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { listSubmissions } from './queries.ts';

export function submissionRoutes(route: Route, ctx: Context) {
  route(api.listSubmissions, ({ user, query, locale }) =>
    listSubmissions(ctx.db, { viewer: user, filter: query, dateRange: locale.dateRange(query) }, query),
  );
}
