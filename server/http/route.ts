import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Endpoint } from '#contract/api/endpoint';
import { apiBase } from '#contract/constants';
import type { Context } from '../context.ts';
import type { UserRow } from '../db/schema/index.ts';
import { authenticate, authorize, type Principal } from '../modules/auth/index.ts';
import { localeOf, type RequestLocale } from './locale.ts';

type Parsed<E, Part extends string> = E extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

type Who<Access> = Access extends 'public'
  ? unknown
  : Access extends 'identity'
    ? { principal: Principal }
    : { principal: Principal; user: UserRow };

export type Call<E extends Endpoint> = Who<E['access']> & {
  params: Parsed<E, 'params'>;
  query: Parsed<E, 'query'>;
  body: Parsed<E, 'body'>;
  locale: RequestLocale;
  request: FastifyRequest;
  reply: FastifyReply;
};

type Answer<E> = E extends { response: infer Schema } ? z.output<Schema> : FastifyReply;

export type Route = <E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Answer<E> | Promise<Answer<E>>,
  options?: { perMinute?: number },
) => void;

const Problem = z.object({
  detail: z.union([
    z.string(),
    z.array(z.object({ loc: z.array(z.union([z.string(), z.number()])), msg: z.string() })),
  ]),
});

function schemaOf({ summary, path, access, params, query, body, response, file, creates }: Endpoint) {
  const success = file ? { description: summary, content: { [file]: { schema: z.file() } } } : response;
  return {
    summary,
    description: `Access: ${access}.`,
    tags: [path.replace('/admin', '').split('/')[1] ?? ''],
    security: access === 'public' ? [] : [{ bearer: [] }],
    ...(params && { params }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    response: { 200: success, ...(creates && { 201: success }), '4xx': Problem },
  };
}

/** The only way to add a route to the API, so that none is without its access rule. */
export function router(app: FastifyInstance, ctx: Context): Route {
  const callers = new WeakMap<FastifyRequest, { principal: Principal; user?: UserRow }>();

  async function admit(request: FastifyRequest, { access }: Endpoint) {
    if (access === 'public') return;
    const principal = await authenticate(
      ctx,
      /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1],
    );
    callers.set(request, {
      principal,
      ...(access !== 'identity' && { user: authorize(ctx, principal, access) }),
    });
  }

  return (endpoint, handle, { perMinute } = {}) =>
    void app.route({
      method: endpoint.method,
      url: apiBase + endpoint.path,
      schema: schemaOf(endpoint),
      config: { endpoint, ...(perMinute && { rateLimit: { max: perMinute, timeWindow: 60_000 } }) },
      // After the rate limit, and before any of the body is read.
      async preParsing(request) {
        await admit(request, endpoint);
        const query = request.query as Record<string, unknown>;
        request.query = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
      },
      async handler(request, reply) {
        if (endpoint.creates) reply.code(201);
        reply.header('cache-control', 'no-store');
        const { params, query, body } = request;
        const call = {
          ...callers.get(request),
          params,
          query,
          body,
          locale: localeOf(ctx, request),
          request,
          reply,
        };
        return handle(call as Call<typeof endpoint>);
      },
    });
}

declare module 'fastify' {
  interface FastifyContextConfig {
    endpoint?: Endpoint;
  }
}
