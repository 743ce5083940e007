import { Readable } from 'node:stream';
import { mapValues } from 'es-toolkit';
import * as api from '#contract/api';
import type { Context, Principal } from '../../context.ts';
import { disconnectSignal } from '../../http/connection.ts';
import { asDownload } from '../../http/download.ts';
import type { Route } from '../../http/route.ts';
import { amendmentsOf } from './amendments.ts';
import { compare } from './compare.ts';
import { releaseExportOf, streamRelease, zipNameOf } from './files/deliver.ts';
import { listLeftOut, listReleases, readRelease } from './queries.ts';
import { startRelease } from './start.ts';
import { getReadyRelease } from './store.ts';

/** A `read` token may be handed to outsiders, so it learns no more about people than the data card tells. */
const shownTo = ({ scope }: Principal, release: api.Release): api.Release =>
  scope === 'read'
    ? { ...release, created_by: null, filter: mapValues(release.filter, () => true) }
    : release;

export function releaseRoutes(route: Route, ctx: Context) {
  const ready = (idOrName: string) => getReadyRelease(ctx.db, idOrName);

  route(api.createRelease, async ({ user, query, body, locale }) => {
    const request = { actor: user, release: body, filter: query, zone: locale.zone };
    const { id } = await startRelease(ctx, request, 'waiting');
    ctx.wake('releases');
    return readRelease(ctx.db, id);
  });
  route(api.listReleases, async ({ principal, query }) => {
    const page = await listReleases(ctx.db, query);
    return { ...page, data: page.data.map((release) => shownTo(principal, release)) };
  });
  route(api.getRelease, async ({ principal, params }) =>
    shownTo(principal, await readRelease(ctx.db, params.id)),
  );
  route(api.listLeftOut, ({ params, query }) => listLeftOut(ctx.db, params.id, query));
  route(api.listAmendments, async ({ params, query: { skip, limit } }) => {
    const all = await amendmentsOf(ctx.db, await ready(params.id));
    return { data: all.slice(skip, skip + limit), total_count: all.length };
  });
  route(api.compareReleases, async ({ params, query }) =>
    compare(ctx.db, await ready(query.since), await ready(params.id), query),
  );
  route(api.downloadRelease, async ({ user, params, query, request, reply }) => {
    const wanted = await releaseExportOf(ctx, user, params.id, query.since);
    const progress = { signal: disconnectSignal(reply), report: () => undefined };
    const chunks = request.method === 'HEAD' ? [] : streamRelease(ctx, wanted, progress);
    return asDownload(reply, zipNameOf(wanted), 'application/zip').send(
      Readable.from(chunks, { objectMode: false }),
    );
  });
}
