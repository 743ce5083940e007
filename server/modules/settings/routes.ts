import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { readPolicy } from './policy.ts';

/** A change of policy affects the checks in reviewers' queues, so it is served in checks/routes.ts. */
export function settingRoutes(route: Route, ctx: Context) {
  route(api.getPolicy, () => readPolicy(ctx.db));
  route(api.getReviewRules, () => readPolicy(ctx.db));
}
