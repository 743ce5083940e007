import { Readable } from 'node:stream';
import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { disconnectSignal } from '../../http/connection.ts';
import { asDownload } from '../../http/download.ts';
import type { Route } from '../../http/route.ts';
import { requireSigned } from '../../http/signing.ts';
import { exportArchive } from './archive.ts';
import {
  downloadName,
  prepareDownload,
  prepareReleaseDownload,
  readExport,
  streamDownload,
} from './dataset/deliver.ts';

export function exportRoutes(route: Route, ctx: Context) {
  route(api.exportSubmissions, async ({ user, body, reply }) => {
    const archive = await exportArchive(ctx, user, body, disconnectSignal(reply));
    return asDownload(reply, 'submissions_export.zip', 'application/zip').send(archive);
  });

  route(api.createDatasetExport, ({ user, query, body, locale, origin }) =>
    prepareDownload(ctx, { actor: user, choice: body, filter: query, zone: locale.zone }, origin),
  );
  route(api.createReleaseExport, ({ user, params, body, origin }) =>
    prepareReleaseDownload(ctx, user, { ...params, ...body }, origin),
  );
  route(api.getDatasetExport, ({ params }) => readExport(ctx, params.id));
  route(api.downloadDataset, async ({ params: { id }, query, request, reply, locale }) => {
    requireSigned(ctx, `dataset/${id}`, query);
    const name = await downloadName(ctx, id, locale.today);
    const chunks = request.method === 'HEAD' ? [] : streamDownload(ctx, id, disconnectSignal(reply));
    return asDownload(reply, name, 'application/zip').send(Readable.from(chunks, { objectMode: false }));
  });
}
