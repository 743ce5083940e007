import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import type { Route } from '../../http/route.ts';
import { revokeContributorLinks } from '../auth/index.ts';
import { releasesHolding } from '../releases/index.ts';
import { ensureContributor } from '../users/index.ts';
import { eraseContributor } from './erase.ts';
import { listContributors, readContributor } from './queries.ts';
import { answerPayoutAddress } from './requests.ts';
import { changeContributor, rejectUndecided } from './service.ts';
import { withdraw } from './withdraw.ts';

export function contributorRoutes(route: Route, ctx: Context) {
  route(api.listContributors, ({ query }) => listContributors(ctx, query));
  route(api.getContributor, ({ params }) => readContributor(ctx, params.id));
  route(api.updateContributor, ({ user, params: { id }, body }) =>
    changeContributor(ctx, user, id, body).then(() => readContributor(ctx, id)),
  );
  route(api.addContributor, async ({ user, body }) => {
    const { id } = await ctx.db.transaction((tx) => ensureContributor(ctx, tx, user, body.contributor));
    return readContributor(ctx, id);
  });
  route(api.answerPayoutAddress, ({ user, params: { id }, body }) =>
    answerPayoutAddress(ctx, user, id, body).then(() => readContributor(ctx, id)),
  );
  route(api.revokeContributorLinks, ({ user, params: { id } }) =>
    revokeContributorLinks(ctx, user, id).then(() => readContributor(ctx, id)),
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
