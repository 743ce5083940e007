import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { modelAgreement } from './agreement.ts';
import { modelRoutes } from './model/routes.ts';
import { listModels } from './queries.ts';
import { confirmApproval, listSecondLook } from './secondLook.ts';

export function predictionRoutes(route: Route, ctx: Context) {
  modelRoutes(route, ctx);
  route(api.listModels, async () => asPage(await listModels(ctx.db)));
  route(api.getModelAgreement, async ({ query, locale }) =>
    asPage(await modelAgreement(ctx.db, locale.dateRange(query))),
  );
  route(api.listSecondLook, ({ user, query }) => listSecondLook(ctx.db, user, query));
  route(api.confirmApproval, async ({ user, params, body }) => {
    await confirmApproval(ctx, user, params.id, body);
    return {
      message: body.confirmed ? 'The approval is confirmed.' : 'The approval is no longer confirmed.',
    };
  });
}
