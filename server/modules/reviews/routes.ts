import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { asPage } from '../../db/index.ts';
import type { Route } from '../../http/route.ts';
import { decide } from './decide.ts';
import { assetUrls, duplicateAudioUrl, readSubmission } from './details.ts';
import { listDisagreements, readDisagreement } from './disagreements/queries.ts';
import { settle, unsettle } from './disagreements/settle.ts';
import { listGold } from './listGold.ts';
import { listReviews } from './listReviews.ts';
import { listUndoable } from './queries.ts';
import { rejectAll } from './rejectAll.ts';
import { reopen, undo } from './undo.ts';

export function reviewRoutes(route: Route, ctx: Context) {
  route(api.getSubmission, ({ user, params }) => readSubmission(ctx, user, params.id));
  route(api.getAssets, ({ user, params, origin }) => assetUrls(ctx, user, params.id, origin));
  route(api.getDuplicateAudio, async ({ user, params, origin }) => ({
    url: await duplicateAudioUrl(ctx, user, params.id, params.match_id, origin),
  }));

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

  route(api.listGold, ({ query }) => listGold(ctx.db, query));
  route(api.listDisagreements, ({ query }) => listDisagreements(ctx.db, query));
  route(api.getDisagreement, ({ params }) => readDisagreement(ctx.db, params.id));
  route(api.settleDisagreement, ({ user, params, body }) => settle(ctx, user, params.id, body));
  route(api.undoSettlement, ({ user, params }) => unsettle(ctx, user, params.id));
}
