import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import { orNotFound } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { workloads } from '../submissions/index.ts';
import { activeReviewers, findUser, presentUser } from './queries.ts';
import * as service from './service.ts';
import { listUsersWithStats } from './stats.ts';

/** Changes that affect the queue, such as a deactivation, are served in queue/routes.ts. */
export function userRoutes(route: Route, ctx: Context) {
  route(api.listReviewers, async () => {
    const loads = await workloads(ctx.db);
    const reviewers = await activeReviewers(ctx.db, ctx.config);
    return asPage(
      reviewers.map((row) => ({
        ...presentUser(row),
        email: row.email ?? '',
        open_count: loads.get(row.id) ?? 0,
      })),
    );
  });
  route(api.listUsers, ({ query, locale }) =>
    listUsersWithStats(
      ctx,
      query,
      locale.dateRange({ start_date: query.date_from, end_date: query.date_to }),
    ),
  );
  route(api.getUser, async ({ params }) =>
    presentUser(orNotFound(await findUser(ctx.db, params.id), 'User')),
  );
  route(api.createUser, ({ user, body }) => service.addUser(ctx, user, body).then(presentUser));
  route(api.resetIdentity, ({ user, params }) =>
    service.resetIdentity(ctx, user, params.id).then(presentUser),
  );
  route(api.updateProfile, ({ user, body: { name, phone, notifications } }) =>
    ctx.db
      .transaction((tx) => service.changeUser(ctx, tx, user, user.id, { name, phone, notifications }))
      .then(presentUser),
  );
}
