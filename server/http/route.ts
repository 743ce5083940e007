import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Endpoint } from '#contract/api/endpoint';
import { apiBase } from '#contract/constants';
import { refusalCodes } from '#contract/contributing';
import type { Permission } from '#contract/roles';
import type { Context, Principal } from '../context.ts';
import type { UserRow } from '../db/schema/index.ts';
import { localeOf, type RequestLocale } from './locale.ts';

/** The `auth` module provides these. Each throws a refusal when the caller may not go on. */
export interface AccessControl {
  authenticate(token: string | undefined): Promise<Principal>;
  authorize(principal: Principal, permission: Permission): UserRow;
  authenticateContributor(token: string | undefined): Promise<UserRow>;
}

type Parsed<E, Part extends string> = E extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

type Caller<Access> = Access extends 'public'
  ? unknown
  : Access extends 'identity'
    ? { principal: Principal }
    : Access extends 'contributor'
      ? { contributor: UserRow }
      : { principal: Principal; user: UserRow };

/** What a handler is given. Its types follow from the endpoint that `contract/api` declares. */
export type Call<E extends Endpoint> = Caller<E['access']> & {
  params: Parsed<E, 'params'>;
  query: Parsed<E, 'query'>;
  body: Parsed<E, 'body'>;
  locale: RequestLocale;
  /** The address by which the caller reaches this server, for use in links. */
  origin: string;
  request: FastifyRequest;
  reply: FastifyReply;
};

type Answer<E> = E extends { response: infer Schema } ? z.output<Schema> : FastifyReply;

export interface RouteOptions {
  /** The most sign-in attempts that one address may make. */
  perMinute?: number;
  /** Runs before the access check, and may throw a refusal. */
  guard?(request: FastifyRequest): Promise<void>;
}

export type Route = <E extends Endpoint>(
  endpoint: E,
  handle: (call: Call<E>) => Answer<E> | Promise<Answer<E>>,
  options?: RouteOptions,
) => void;

const Problem = z.object({
  detail: z.union([
    z.string(),
    z.array(z.object({ loc: z.array(z.union([z.string(), z.number()])), msg: z.string() })),
  ]),
  code: z.enum(refusalCodes).optional().describe('Only under /contributor'),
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

/** Gives the function that adds a route to the API. There is no other way to add one, so each has an access rule. */
export function router(app: FastifyInstance, ctx: Context, auth: AccessControl): Route {
  const callers = new WeakMap<FastifyRequest, Partial<Caller<Permission> & Caller<'contributor'>>>();

  async function checkAccess(request: FastifyRequest, { access }: Endpoint) {
    if (access === 'public') return;
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (access === 'contributor')
      return void callers.set(request, { contributor: await auth.authenticateContributor(token) });
    const principal = await auth.authenticate(token);
    const user = access === 'identity' ? undefined : auth.authorize(principal, access);
    callers.set(request, { principal, user });
  }

  return (endpoint, handle, { perMinute, guard } = {}) =>
    void app.route({
      method: endpoint.method,
      url: apiBase + endpoint.path,
      schema: schemaOf(endpoint),
      config: { endpoint, ...(perMinute && { rateLimit: { max: perMinute, timeWindow: 60_000 } }) },
      // This hook runs after the rate limit, and before any of the body is read.
      async preParsing(request) {
        await guard?.(request);
        await checkAccess(request, endpoint);
        // An empty query parameter counts as not sent.
        const query = request.query as Record<string, unknown>;
        request.query = Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));
      },
      async handler(request, reply) {
        if (endpoint.creates) reply.code(201);
        reply.header('cache-control', 'no-store');
        const { params, query, body } = request;
        const locale = localeOf(request, ctx.now);
        const origin = ctx.config.publicUrl ?? `${request.protocol}://${request.host}`;
        const call = { ...callers.get(request), params, query, body, locale, origin, request, reply };
        return handle(call as Call<typeof endpoint>);
      },
    });
}

declare module 'fastify' {
  interface FastifyContextConfig {
    endpoint?: Endpoint;
  }
}
