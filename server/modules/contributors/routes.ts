import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { releasesHolding } from '../releases/index.ts';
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
  route(api.eraseContributor, async ({ user, params: { id } }) => {
    await eraseContributor(ctx, user, id);
    return {
      ...(await readContributor(ctx, id)),
      releases: await releasesHolding(ctx.db, { contributor_id: id }),
    };
  });

  route(api.withdrawSubmission, async ({ user, params }) => {
    await withdraw(ctx, user, params.id);
    const releases = await releasesHolding(ctx.db, { submission_id: params.id });
    return { message: 'The recording has been withdrawn.', releases };
  });
}
