import * as api from '#contract/api';
import { can } from '#contract/roles';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { allReasons, readReason, withUse } from './queries.ts';
import { addReason, changeReason, removeReason } from './service.ts';

export function reasonRoutes(route: Route, ctx: Context) {
  route(api.listReasons, async ({ user, query: { archived } }) => {
    const reasons = (await allReasons(ctx.db)).filter(
      (reason) => archived === undefined || archived === reason.archived,
    );
    return asPage(can(user.role, 'manage') ? await withUse(ctx.db, reasons) : reasons);
  });
  route(api.getReason, ({ params }) => readReason(ctx.db, params.id));
  route(api.createReason, ({ user, body }) => addReason(ctx, user, body));
  route(api.updateReason, ({ user, params, body }) => changeReason(ctx, user, params.id, body));
  route(api.deleteReason, ({ user, params }) => removeReason(ctx, user, params.id));
}
