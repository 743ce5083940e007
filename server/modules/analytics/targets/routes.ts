import * as api from '#contract/api';
import type { Context } from '../../../context.ts';
import { only } from '../../../db/db.ts';
import type { View } from '../../../http/locale.ts';
import type { Route } from '../../../http/route.ts';
import { measured, type TargetRow } from './measure.ts';
import { addTarget, allTargets, changeTarget, findTarget, removeTarget } from './service.ts';

const compare = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string' ? a.localeCompare(b) : Number(a ?? -1) - Number(b ?? -1);

export function targetRoutes(route: Route, ctx: Context) {
  const present = async (view: View, target: Promise<TargetRow>) =>
    only(await measured(ctx, [await target], { span: {}, zone: view.zone }));

  route(api.listTargets, async ({ query, view, reply }) => {
    const {
      filter = {},
      sort: [field, order] = ['name', 'ASC'],
      range: [first, last] = [0, Infinity],
    } = query;
    const stored = (await allTargets(ctx.db)).filter(
      (row) => row.target_type === (filter.target_type ?? row.target_type),
    );
    const targets = await measured(ctx, stored, { span: view.span(filter), zone: view.zone });
    reply.header('x-total-count', targets.length);
    return targets
      .sort((a, b) => (order === 'ASC' ? 1 : -1) * compare(a[field], b[field]))
      .slice(first, last + 1);
  });
  route(api.getTarget, ({ params, view }) => present(view, findTarget(ctx.db, params.id)));
  route(api.createTarget, ({ user, body, view }) => present(view, addTarget(ctx, user, body)));
  route(api.updateTarget, ({ user, params, body, view }) =>
    present(view, changeTarget(ctx, user, params.id, body)),
  );
  route(api.deleteTarget, ({ user, params, view }) => present(view, removeTarget(ctx, user, params.id)));
}
