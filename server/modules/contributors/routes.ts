import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { eraseContributor } from './erase.ts';
import { listContributors, readContributor } from './queries.ts';
import { changeContributor, rejectUndecided } from './service.ts';
import { withdraw } from './withdraw.ts';

export function contributorRoutes(route: Route, ctx: Context) {
  route(api.listContributors, ({ query }) => listContributors(ctx, query));
  route(api.getContributor, ({ params }) => readContributor(ctx, params.id));
  route(api.updateContributor, ({ user, params: { id }, body }) =>
    changeContributor(ctx, user, id, body).then(() => readContributor(ctx, id)),
  );
  route(api.rejectContributorWork, ({ user, params, body }) => rejectUndecided(ctx, user, params.id, body));
  route(api.eraseContributor, ({ user, params: { id } }) =>
    eraseContributor(ctx, user, id).then(() => readContributor(ctx, id)),
  );

  route(api.withdrawSubmission, async ({ user, params }) => {
    await withdraw(ctx, user, params.id);
    return { message: 'The recording has been withdrawn.' };
  });
}
