import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { listEvents } from './queries.ts';

export function eventRoutes(route: Route, ctx: Context) {
  route(api.listEvents, ({ query, locale }) => listEvents(ctx, query, locale.dateRange(query)));
}
