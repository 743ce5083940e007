import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { disconnectSignal } from '../../http/connection.ts';
import { asDownload } from '../../http/download.ts';
import type { Route } from '../../http/route.ts';
import { exportArchive } from './archive.ts';

export function exportRoutes(route: Route, ctx: Context) {
  route(api.exportSubmissions, async ({ user, body, reply }) => {
    const archive = await exportArchive(ctx, user, body, disconnectSignal(reply));
    return asDownload(reply, 'submissions_export.zip', 'application/zip').send(archive);
  });
}
