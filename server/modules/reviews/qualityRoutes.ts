import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { markGold } from '../checks/index.ts';
import { readPolicy } from '../settings/index.ts';
import { listDisagreements, listGold, readDisagreement } from './disagreements/queries.ts';
import { changePolicy, settle, unsettle } from './disagreements/settle.ts';

export function qualityRoutes(route: Route, ctx: Context) {
  route(api.getPolicy, () => readPolicy(ctx.db));
  route(api.getReviewRules, () => readPolicy(ctx.db));
  route(api.updatePolicy, ({ user, body }) => changePolicy(ctx, user, body));
  route(api.markGold, ({ user, body }) => markGold(ctx, user, body.submission_ids, body.gold));
  route(api.listGold, ({ query }) => listGold(ctx.db, query));
  route(api.listDisagreements, ({ query }) => listDisagreements(ctx.db, query));
  route(api.getDisagreement, ({ params }) => readDisagreement(ctx.db, params.id));
  route(api.settleDisagreement, ({ user, params, body }) => settle(ctx, user, params.id, body));
  route(api.undoSettlement, ({ user, params }) => unsettle(ctx, user, params.id));
}
