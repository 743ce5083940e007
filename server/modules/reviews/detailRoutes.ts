import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { orNotFound } from '../../errors.ts';
import type { Route } from '../../http/route.ts';
import { filesBehind, filesOf, signedUrls } from '../media/index.ts';
import { matchesSeenBy, openSubmission, readSubmission } from './details.ts';

export function detailRoutes(route: Route, ctx: Context) {
  const { db } = ctx;
  route(api.getSubmission, ({ user, params }) => readSubmission(ctx, user, params.id));
  route(api.getAssets, async ({ user, params: { id }, locale }) =>
    signedUrls(ctx, id, await filesOf(db, [await openSubmission(db, user, id)]), locale.origin),
  );
  route(api.getDuplicateAudio, async ({ user, params: { id, match_id }, locale }) => {
    const links = await matchesSeenBy(db, user, [await openSubmission(db, user, id)]);
    orNotFound(
      links.find((link) => link.match_id === match_id),
      'Match',
    );
    const [url] = Object.values(signedUrls(ctx, match_id, await filesBehind(db, match_id), locale.origin));
    return { url: orNotFound(url, 'Match') };
  });
}
