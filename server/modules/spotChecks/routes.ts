import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { selectionOf } from '../submissions/index.ts';
import { abandonSpotCheck, takeBackSpotCheck } from './abandon.ts';
import { acceptSpotCheck } from './accept.ts';
import { previewSpotCheck } from './preview.ts';
import { listSpotChecks, readSpotCheck } from './queries.ts';
import { reopenUnheard } from './reopenUnheard.ts';
import { readRest } from './rest.ts';
import { startSpotCheck } from './start.ts';

export function spotCheckRoutes(route: Route, ctx: Context) {
  const read = (id: string) => readSpotCheck(ctx.db, id);

  route(api.listSpotChecks, ({ query }) => listSpotChecks(ctx.db, query));
  route(api.getSpotCheck, ({ params }) => read(params.id));
  route(api.getLotRest, ({ user, params }) => readRest(ctx, user, params.id));
  route(api.previewSpotCheck, async ({ user, query, locale }) => {
    const { max_bad_percent, confidence_percent, ...filter } = query;
    const selection = await selectionOf(ctx, user, filter, locale.zone);
    return previewSpotCheck(ctx.db, selection, { max_bad_percent, confidence_percent });
  });

  route(api.startSpotCheck, async ({ user, query, body, locale }) =>
    startSpotCheck(ctx, await selectionOf(ctx, user, query, locale.zone), body).then(read),
  );
  route(api.acceptSpotCheck, ({ user, params: { id } }) =>
    acceptSpotCheck(ctx, user, id).then(() => read(id)),
  );
  route(api.abandonSpotCheck, ({ user, params: { id } }) =>
    abandonSpotCheck(ctx, user, id).then(() => read(id)),
  );
  route(api.takeBackSpotCheck, ({ user, params: { id }, body }) =>
    takeBackSpotCheck(ctx, user, id, body?.reason || undefined).then(() => read(id)),
  );
  route(api.reopenUnheard, ({ user, params: { id } }) => reopenUnheard(ctx, user, id).then(() => read(id)));
}
