import * as api from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import type { Db } from '../../db/db.ts';
import type { UserRow } from '../../db/schema/index.ts';
import type { Route } from '../../http/route.ts';
import { activate, changeUser, deactivate, presentUser, promote, setAvailability } from '../users/index.ts';
import { assign, autoAssign, unassign } from './assign.ts';
import { assignMatching } from './assignMatching.ts';
import { changeAccount } from './changeAccount.ts';

export function assignmentRoutes(route: Route, ctx: Context) {
  route(api.assignSubmissions, ({ user, body: { submission_ids, reviewer_id } }) =>
    reviewer_id ? assign(ctx, user, submission_ids, reviewer_id) : unassign(ctx, user, submission_ids),
  );
  route(api.assignMatching, ({ user, query, body, locale }) =>
    assignMatching(
      ctx,
      { viewer: user, filter: query, dateRange: locale.dateRange(query) },
      body?.reviewer_id,
    ),
  );
  route(api.autoAssignSubmissions, ({ user, body }) => autoAssign(ctx, user, body.submission_ids));

  const account = (admin: Actor, change: (tx: Db) => Promise<UserRow>) =>
    changeAccount(ctx, admin, change).then(presentUser);
  route(api.updateUser, ({ user, params, body }) =>
    account(user, (tx) => changeUser(ctx, tx, user, params.id, body)),
  );
  route(api.deactivateUser, ({ user, params }) =>
    account(user, (tx) => deactivate(ctx, tx, user, params.id)),
  );
  route(api.restoreUser, ({ user, params }) => account(user, (tx) => activate(ctx, tx, user, params.id)));
  route(api.promoteUser, ({ user, params }) => account(user, (tx) => promote(ctx, tx, user, params.id)));
  route(api.setAvailability, ({ user, params, body }) =>
    account(user, (tx) => setAvailability(ctx, tx, user, params.id, body.is_available)),
  );
}
