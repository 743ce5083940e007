import { Readable } from 'node:stream';
import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { orNotFound } from '../../errors.ts';
import { parseRange } from '../../http/range.ts';
import type { Call, Route } from '../../http/route.ts';
import { requireSigned } from '../../http/signing.ts';
import { durationOf, filesOf } from './queries.ts';
import { renditionCache } from './renditions.ts';
import { servedFiles } from './signedUrls.ts';

interface Source {
  mime: string;
  size: number;
  etag: string;
  exists(): Promise<boolean>;
  read(range?: { start: number; end: number }): Promise<Readable | null>;
}

async function send(ctx: Context, { query, request, reply }: Call<typeof api.getMedia>, source: Source) {
  const { size } = source;
  const range = parseRange(request.headers.range, size);
  reply.header('accept-ranges', 'bytes');
  if (range === 'unsatisfiable')
    return reply
      .code(416)
      .header('content-range', `bytes */${size}`)
      .send({ detail: 'The range is outside the file.' });

  // Fastify answers a HEAD by reading the whole body and dropping it, so it is given an empty one.
  const emptyBody = async () => ((await source.exists()) ? Readable.from([]) : null);
  const content = orNotFound(
    await (request.method === 'HEAD' ? emptyBody() : source.read(range ?? undefined)),
    'The stored file was',
  );
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  const secondsLeft = Math.max(Math.floor(query.expires - ctx.now().getTime() / 1000), 0);
  return reply
    .type(source.mime)
    .header('content-length', range ? range.end - range.start + 1 : size)
    .header('cache-control', `private, max-age=${secondsLeft}`)
    .header('etag', `"${source.etag}"`)
    .send(content);
}

export function mediaRoutes(route: Route, ctx: Context, submissionIdOf: (id: string) => Promise<string>) {
  const withRendition = renditionCache(ctx);

  route(api.getMedia, async (call) => {
    const { params, query } = call;
    requireSigned(ctx, `${params.id}/${params.name}`, query);
    const stored = await filesOf(ctx.db, [await submissionIdOf(params.id)]);
    const { sha256, mime, size, kind, ext, submission_id } = orNotFound(
      servedFiles(stored).get(params.name),
      'File',
    );
    if (query.format !== 'wav' || kind !== 'original' || ext === 'wav')
      return send(ctx, call, {
        mime,
        size,
        etag: query.signature,
        exists: () => ctx.storage.has(sha256),
        read: (range) => ctx.storage.read(sha256, range),
      });
    return withRendition(sha256, await durationOf(ctx.db, submission_id), (rendition) =>
      send(ctx, call, {
        ...rendition,
        mime: 'audio/wav',
        etag: `${query.signature}-wav`,
        exists: async () => true,
      }),
    );
  });
}
