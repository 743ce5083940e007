import * as api from '../../../contract/api/index.ts';
import type { Context } from '../../context.ts';
import { whole } from '../../db/paging.ts';
import { found } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { openLoads } from '../submissions/index.ts';
import { activeReviewers, findUser, presentUser } from './queries.ts';
import * as service from './service.ts';
import { listUsersWithStats } from './stats.ts';

export function userRoutes(route: Route, ctx: Context) {
  route(api.listReviewers, async () => {
    const loads = await openLoads(ctx.db);
    const reviewers = await activeReviewers(ctx.db, ctx.config);
    return whole(
      reviewers.map((row) => ({
        ...presentUser(row),
        email: row.email ?? '',
        open_count: loads.get(row.id) ?? 0,
      })),
    );
  });
  route(api.listUsers, ({ query, view }) =>
    listUsersWithStats(ctx, query, view.span({ start_date: query.date_from, end_date: query.date_to })),
  );
  route(api.getUser, async ({ params }) => presentUser(found(await findUser(ctx.db, params.id), 'User')));
  route(api.createUser, ({ user, body }) => service.addUser(ctx, user, body).then(presentUser));
  route(api.updateUser, ({ user, params, body }) =>
    service.changeUser(ctx, user, params.id, body).then(presentUser),
  );
  route(api.deactivateUser, ({ user, params }) => service.deactivate(ctx, user, params.id).then(presentUser));
  route(api.restoreUser, ({ user, params }) => service.activate(ctx, user, params.id).then(presentUser));
  route(api.promoteUser, ({ user, params }) => service.promote(ctx, user, params.id).then(presentUser));
  route(api.resetIdentity, ({ user, params }) =>
    service.resetIdentity(ctx, user, params.id).then(presentUser),
  );
  route(api.setAvailability, ({ user, params, body }) =>
    service.setAvailability(ctx, user, params.id, body.is_available).then(presentUser),
  );
  route(api.updateProfile, ({ user, body: { name, phone, notifications } }) =>
    service.changeUser(ctx, user, user.id, { name, phone, notifications }).then(presentUser),
  );
}
