import * as api from '#contract/api';
import { can } from '#contract/roles';
import type { Context } from '../../context.ts';
import { idsOf } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { listSubmissions } from './queries.ts';
import { selectionOf } from './selection.ts';

export function submissionRoutes(
  route: Route,
  ctx: Context,
  findHeld: (ids: string[]) => Promise<Set<string>>,
) {
  route(api.listSubmissions, async ({ user, query, locale }) => {
    const page = await listSubmissions(ctx.db, await selectionOf(ctx, user, query, locale.zone), query);
    if (!can(user.role, 'manage')) return page;
    const held = await findHeld(idsOf(page.data));
    return { ...page, data: page.data.map((row) => (held.has(row.id) ? { ...row, held: true } : row)) };
  });
}
