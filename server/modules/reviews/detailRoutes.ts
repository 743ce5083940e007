import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { found } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { filesBehind, filesOf, signedUrls } from '../media/index.ts';
import { matchesSeenBy, openSubmission, readSubmission } from './details.ts';

export function detailRoutes(route: Route, ctx: Context) {
  const { db } = ctx;
  route(api.getSubmission, ({ user, params }) => readSubmission(ctx, user, params.id));
  route(api.getAssets, async ({ user, params: { id }, view }) =>
    signedUrls(ctx, id, await filesOf(db, [await openSubmission(db, user, id)]), view.origin),
  );
  route(api.getDuplicateAudio, async ({ user, params: { id, match_id }, view }) => {
    const links = await matchesSeenBy(db, user, [await openSubmission(db, user, id)]);
    found(
      links.find((link) => link.match_id === match_id),
      'Match',
    );
    const [url] = Object.values(signedUrls(ctx, match_id, await filesBehind(db, match_id), view.origin));
    return { url: found(url, 'Match') };
  });
}
