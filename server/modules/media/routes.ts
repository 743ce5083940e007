import * as api from '../../../contract/api/index.ts';
import type { Context } from '../../context.ts';
import { found } from '../../errors.ts';
import { parseRange } from '../../http/range.ts';
import type { Route } from '../../http/route.ts';
import { signedFile } from './service.ts';

export function mediaRoutes(route: Route, ctx: Context) {
  route(api.getMedia, async ({ params, query, request, reply }) => {
    const file = await signedFile(ctx, params.id, params.name, query);
    const range = parseRange(request.headers.range, file.size);
    reply.header('accept-ranges', 'bytes');
    if (range === 'unsatisfiable')
      return reply
        .code(416)
        .header('content-range', `bytes */${file.size}`)
        .send({ detail: 'The range is outside the file.' });

    const content = found(await ctx.storage.read(file.sha256, range ?? undefined), 'The stored file was');
    if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
    const secondsLeft = Math.max(Math.floor(query.expires - ctx.now().getTime() / 1000), 0);
    return reply
      .type(file.mime)
      .header('content-length', range ? range.end - range.start + 1 : file.size)
      .header('cache-control', `private, max-age=${secondsLeft}`)
      .header('etag', `"${query.signature}"`)
      .send(content);
  });
}
