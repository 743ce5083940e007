import * as api from '../../../contract/api/index.ts';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { assignMatching } from './matching.ts';
import { assign, autoAssign, unassign } from './service.ts';

export function assignmentRoutes(route: Route, ctx: Context) {
  route(api.assignSubmissions, ({ user, body: { submission_ids, reviewer_id } }) =>
    reviewer_id ? assign(ctx, user, submission_ids, reviewer_id) : unassign(ctx, user, submission_ids),
  );
  route(api.assignMatching, ({ user, query, body, view }) =>
    assignMatching(ctx, { viewer: user, filter: query, span: view.span(query) }, body?.reviewer_id),
  );
  route(api.autoAssignSubmissions, ({ user, body }) => autoAssign(ctx, user, body.submission_ids));
}
