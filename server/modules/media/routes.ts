import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import * as api from '#contract/api';
import type { Context } from '../../context.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { parseRange } from '../../http/range.ts';
import type { Call, Route } from '../../http/route.ts';
import { requireSigned } from '../../http/signing.ts';
import { filesOf } from './queries.ts';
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
  const content = await (request.method === 'HEAD' ? emptyBody() : source.read(range ?? undefined));
  if (!content) throw Refusal.notFound('The stored file was not found.');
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
  const renditionOf = renditionCache(ctx);

  route(api.getMedia, async (call) => {
    const { params, query } = call;
    requireSigned(ctx, `${params.id}/${params.name}`, query);
    const stored = await filesOf(ctx.db, [await submissionIdOf(params.id)]);
    const file = orNotFound(servedFiles(stored).get(params.name), 'File');
    if (query.format !== 'wav' || file.kind === 'image' || file.ext === 'wav')
      return send(ctx, call, {
        ...file,
        etag: query.signature,
        exists: () => ctx.storage.has(file.sha256),
        read: (range) => ctx.storage.read(file.sha256, range),
      });
    const { path, size } = await renditionOf(file);
    return send(ctx, call, {
      mime: 'audio/wav',
      size,
      etag: `${query.signature}-wav`,
      exists: async () => true,
      read: async (range) => (await open(path)).createReadStream(range),
    });
  });
}
