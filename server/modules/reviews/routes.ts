import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/paging.ts';
import type { Route } from '../../http/route.ts';
import { decide } from './decide.ts';
import { listReviews, listUndoable } from './queries.ts';
import { rejectAll } from './rejectAll.ts';
import { reopen, undo } from './undo.ts';

export function reviewRoutes(route: Route, ctx: Context) {
  route(api.submitReview, ({ user, params, body }) => decide(ctx, user, params.id, body));
  route(api.rejectSubmissions, ({ user, body }) => rejectAll(ctx, user, body.submission_ids, body));
  route(api.undoReview, ({ user, params }) => undo(ctx, user, params.id));
  route(api.reopenSubmission, ({ user, params, body }) => reopen(ctx, user, params.id, body.reason));
  route(api.listUndoable, ({ user }) => listUndoable(ctx.db, user.id).then(asPage));
  route(api.listReviews, ({ user, query, locale }) =>
    listReviews(ctx.db, user, query, locale.dateRange(query)),
  );
  route(api.listRecentActivity, ({ user, query }) =>
    listReviews(ctx.db, user, { skip: 0, limit: query.limit }, {}),
  );
}
