import * as api from '#contract/api';
import type { Context } from '../../../context.ts';
import { singleRow } from '../../../db/index.ts';
import type { RequestLocale } from '../../../http/locale.ts';
import type { Route } from '../../../http/route.ts';
import { measureTargets, type TargetRow } from './measure.ts';
import { addTarget, allTargets, changeTarget, findTarget, removeTarget } from './service.ts';

const compare = (a: unknown, b: unknown) =>
  typeof a === 'string' && typeof b === 'string' ? a.localeCompare(b) : Number(a ?? -1) - Number(b ?? -1);

export function targetRoutes(route: Route, ctx: Context) {
  const present = async (locale: RequestLocale, target: Promise<TargetRow>) =>
    singleRow(await measureTargets(ctx, [await target], { dateRange: {}, zone: locale.zone }));

  route(api.listTargets, async ({ query, locale, reply }) => {
    const { filter = {}, sort = ['name', 'ASC'], range = [0, Infinity] } = query;
    const [field, order] = sort;
    const stored = (await allTargets(ctx.db)).filter(
      (row) => row.target_type === (filter.target_type ?? row.target_type),
    );
    const targets = await measureTargets(ctx, stored, {
      dateRange: locale.dateRange(filter),
      zone: locale.zone,
    });
    reply.header('x-total-count', targets.length);
    return targets
      .sort((a, b) => (order === 'ASC' ? 1 : -1) * compare(a[field], b[field]))
      .slice(range[0], range[1] + 1);
  });
  route(api.getTarget, ({ params, locale }) => present(locale, findTarget(ctx.db, params.id)));
  route(api.createTarget, ({ user, body, locale }) => present(locale, addTarget(ctx, user, body)));
  route(api.updateTarget, ({ user, params, body, locale }) =>
    present(locale, changeTarget(ctx, user, params.id, body)),
  );
  route(api.deleteTarget, ({ user, params, locale }) => present(locale, removeTarget(ctx, user, params.id)));
}
