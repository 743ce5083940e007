import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { nextClips } from './nextClips.ts';

export function streamRoutes(route: Route, ctx: Context) {
  route(api.nextClips, ({ user, body, locale }) =>
    nextClips(ctx, user, body ?? { exclude: [], limit: 5 }, locale.origin),
  );
}
