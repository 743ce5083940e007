import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { changePolicy } from './changeQueue.ts';
import { markGold } from './markGold.ts';

export function checkRoutes(route: Route, ctx: Context) {
  route(api.updatePolicy, ({ user, body }) => changePolicy(ctx, user, body));
  route(api.markGold, ({ user, body }) => markGold(ctx, user, body.submission_ids, body.gold));
}
